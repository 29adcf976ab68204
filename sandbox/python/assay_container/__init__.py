"""The first process of a container. It confines the command, and measures it for the launcher.

It runs before every call of a tool, so it imports little, and only from the standard library.
"""
