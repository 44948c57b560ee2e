"""One running game: seats, the timeline and saves. Internal, except for what `game` exports."""
