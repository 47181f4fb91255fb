"""The parts from which the table's drivers are built: turn-taking, help, tips, judging and replay."""
