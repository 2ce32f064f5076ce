"""What the first release's bundler offered, and today's has no use for."""

#: The folders in which short strings were kept from becoming names.
PASSING = ("catgames/ui/screens/", "catgames/games/")
