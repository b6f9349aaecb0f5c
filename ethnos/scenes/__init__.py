"""The screens. They draw on a pixel canvas from views and events, and work out no rule."""
