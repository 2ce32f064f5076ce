"""Folders that stand for boards' drives."""

import struct

from catgames_desktop.installer.backups import NOTE

PICO = "raspberry_pi_pico"


def put(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return root


def board(root, name=PICO, files=None, version="10.2.1", uid="E6614C311B000001"):
    text = f"Adafruit CircuitPython {version} on 2026-05-13; A Board with a chip\r\n"
    text += f"Board ID:{name}\r\nUID:{uid}\r\n"
    return put(root, {"boot_out.txt": text, "settings.toml": ""} | (files or {}))


def read(root):
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()}


def tree(root):
    """Every file with its bytes, and every folder."""
    folders = [f"{p.relative_to(root).as_posix()}/" for p in root.rglob("*") if p.is_dir()]
    return read(root) | dict.fromkeys(folders)


def backups_in(folder):
    """Each backup's files from the oldest, without the note that each must have."""
    saved = [read(it) for it in sorted(folder.glob("*"))]
    assert all(b"A backup made by Cat Games" in files.pop(NOTE) for files in saved)
    return saved


def stamps(root):
    return {p: (p.stat().st_mtime_ns, p.stat().st_ino) for p in [root, *root.rglob("*")]}


def image(name, family=0x55114460, start=0x4000, version="10.2.1"):
    flash = bytes(240) + f"Adafruit CircuitPython {version} on 2026-05-13; {name} with x".encode()
    return b"".join(
        struct.pack(
            "<8I476sI",
            *(0x0A324655, 0x9E5D5157, 0x2000, start + 256 * at, 256, at, 2, family),
            *(flash[256 * at : 256 * at + 256], 0x0AB16F30),
        )
        for at in range(2)
    )
