"""The pure core: axes, rules, events and their fold. Nothing here touches a disk, clock or network."""
