"""What every screen runs in: the loop, the stack of scenes, and the way to another screen."""
