"""The version of Cat Games, for the device, the desktop's commands and the package."""

VERSION = "0.2.0"
