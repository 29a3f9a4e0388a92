"""The .deb, the tarball, and the installation of missing packages."""

import re

from harness import EXAMPLE, ROOT, Sandbox

RUNTIMES = {"libc.so.6", "libm.so.6", "libgcc_s.so.1", "libstdc++.so.6"}


class Packages(Sandbox):
    def assert_self_contained(self, prefix, env):
        """This machine has the libraries too, so running alone would prove little."""
        program = prefix / "bin/drifttool"
        libraries = dict(re.findall(r"(\S+) => (.*) \(0x", self.call("ldd", program, env=env).stdout))
        bundled = libraries.keys() - RUNTIMES
        for name in bundled:
            self.assertTrue(libraries[name].startswith(str(prefix)), libraries[name])
        self.assertGreaterEqual(len(list(prefix.glob("share/doc/drifttool/licenses/*.copyright"))), len(bundled))
        self.assertIn("needless-replace", self.call(program, "check", EXAMPLE, status=3, env=env).stdout)

    def test_both_packages_run(self):
        tarball, deb = self.call(ROOT / "scripts/package", self.bin, "dist").stdout.splitlines()

        self.call("tar", "-xzf", tarball)
        (prefix,) = self.repo.glob("drifttool-*")
        self.assert_self_contained(prefix, {})
        (self.bin / "linked").symlink_to(prefix / "bin/drifttool")
        self.call("linked", "check", EXAMPLE, status=3)

        self.call("dpkg-deb", "--extract", deb, "root")
        depends = self.call("dpkg-deb", "--field", deb, "Depends").stdout
        self.assertEqual({item.split()[0] for item in depends.split(",")}, {"libc6", "libgcc-s1", "libstdc++6"})
        run_path = self.call("patchelf", "--print-rpath", "root/usr/bin/drifttool").stdout
        self.assertEqual(run_path, "/usr/lib/drifttool\n")
        self.assert_self_contained(self.repo / "root/usr", {"LD_LIBRARY_PATH": f"{self.repo}/root/usr/lib/drifttool"})

    def test_only_missing_packages_are_installed(self):
        self.stand_in("sudo", 'exec "$@"')
        self.stand_in("apt-get", 'echo "apt-get $*"')
        self.stand_in("apt-cache", '[[ $2 != absent-b ]] || echo "  Candidate: 1.0"')
        script = f'source "{ROOT}/scripts/dependencies.sh"; install_packages bash "absent-a|dpkg"'
        self.assertEqual(self.shell(script).stderr, "")
        log = self.shell(script + ' "absent-a|absent-b|absent-c"').stderr
        self.assertIn("missing packages: absent-a or absent-b or absent-c\n", log)
        self.assertRegex(log, r"apt-get install( -\S+)+ absent-b\n")

    def test_scripts_pass_shellcheck(self):
        scripts = [path for path in (ROOT / "scripts").iterdir()
                   if path.is_file() and b"bash" in path.read_bytes().partition(b"\n")[0]]
        self.call("shellcheck", "--external-sources", "tests/e2e/run", *scripts, cwd=ROOT)
