"""Terminals, full disks and closed pipes, which a test inside the process cannot have."""

import os

from harness import HARMLESS, Sandbox

COMMANDS = [("check", HARMLESS, f"--format={name}")
            for name in ("text", "json", "markdown", "sarif", "junit", "github", "gitlab")]
COMMANDS += [("rules", "list"), ("--help",), ("--version",)]


class Streams(Sandbox):
    def test_terminal_on_standard_input_shows_usage(self):
        controller, terminal = os.openpty()
        self.addCleanup(os.close, controller)
        self.addCleanup(os.close, terminal)
        for command in (["check"], ["check", "-"], ["explain", "a.b"], ["rules", "suggest"], []):
            with self.subTest(command):
                self.assertIn("usage", self.call("drifttool", *command, stdin=terminal, status=1).stderr.lower())

    def assert_writing_fails(self, stream):
        for command in COMMANDS:
            with self.subTest(command):
                self.call("drifttool", *command)
                self.assertIn("cannot write", self.call("drifttool", *command, stdout=stream, status=1).stderr)

    def test_full_disk(self):
        with open("/dev/full", "w") as full:
            self.assert_writing_fails(full)
        self.call("drifttool", "check", HARMLESS, "--output=json=/dev/full", status=1)

    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assert_writing_fails(writer)

    def test_failed_output_leaves_the_old_file(self):
        report = self.write("out/report.json", "old")
        self.shell(f'ulimit -f 0; drifttool check "{HARMLESS}" --output json=out/report.json', status=1)
        self.assertEqual([path.read_text() for path in report.parent.iterdir()], ["old"])
