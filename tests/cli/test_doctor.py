import os
import subprocess
import sys


def doctor(home, *setup):
    environment = {
        **os.environ,
        "EDITASSIST_HOME": str(home),
        "DJANGO_SETTINGS_MODULE": "editassist.settings",
    }
    for command in (*setup, "doctor"):
        result = subprocess.run(
            [sys.executable, "-m", "editassist", command], env=environment, capture_output=True, text=True
        )
    verdicts = dict(line.split()[1::-1] for line in result.stdout.splitlines() if not line.startswith(" "))
    return result, verdicts


def test_each_fault_is_named_with_its_remedy(tmp_path):
    (tmp_path / "policy.toml").write_text("[de]\nrecent_days = 'seven'")
    result, verdicts = doctor(tmp_path)
    assert result.returncode == 1
    assert [verdicts[name] for name in ("database", "worker", "policy", "wiki")] == ["FAILED"] * 4
    assert "./run setup" in result.stdout and "recent_days" in result.stdout


def test_only_the_worker_is_missing_after_setup(tmp_path, farm):
    _, verdicts = doctor(tmp_path, "setup")
    assert {name for name, verdict in verdicts.items() if verdict != "ok"} - {"models"} == {"worker"}
