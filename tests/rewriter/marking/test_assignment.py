import pytest

from rewriter.generating.features import DEFAULT_FEATURES
from rewriter.marking.assignment import load
from rewriter.marking.settings import CHECKS, TRAPS, Settings
from tests.support.classes import assignment_in, files_in, quiz_in
from tests.support.programs import EXAMPLE, friendtj, program, refusal


@pytest.fixture
def folder(tmp_path):
    quiz_in(tmp_path / "a5")
    return tmp_path / "a5"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_the_command_writes_what_it_is_told(tmp_path):
    command = r"""'C:\my "jdk"\java' Máin"""
    options = ["--allocator", "linear-scan", "--package", "a3", "--seed", 7, "--build", ""]
    options += ["--command", command, "--features", "loops", "--traps", "dead-definitions"]
    for name, seed in (("a", "1"), ("b", "2")):
        done = friendtj("assignment", tmp_path / name, *options, env={"PYTHONHASHSEED": seed})
        assert done.returncode == 0, done.err
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b")
    settings = load(str(tmp_path / "a")).settings
    assert (settings.command, settings.build, settings.traps) == (
        command,
        "",
        ("dead-definitions",),
    )
    assert "import static a3.Memory" in (tmp_path / "a/expected/Loops1.java").read_text()
    assert "hidden/Loops2.java" in friendtj("assignment", tmp_path / "a", "--check").out


def test_the_file_sets_every_key(folder):
    text = (folder / "assignment.toml").read_text()
    assert list(CHECKS) == list(Settings._fields)
    assert all(f"\n{key} = " in text or f"\n[{key}]" in text for key in CHECKS)


def test_another_assignment_is_never_mixed_in(folder):
    before = files_in(folder)
    done = friendtj("assignment", folder, "--features", "loops")
    assert (done.returncode, files_in(folder)) == (1, before)


def test_every_feature_has_a_visible_case_and_a_hidden_one(tmp_path):
    columns = assignment_in(tmp_path).columns
    assert list(columns) == [*DEFAULT_FEATURES, "mixed"]
    assert all({case.is_hidden for case in cases} == {True, False} for cases in columns.values())


@pytest.mark.parametrize("trap", TRAPS)
def test_each_trap_can_be_chosen(tmp_path, trap):
    memory = "frames" if trap == "spills-across-calls" else "shared"
    assert trap in assignment_in(tmp_path, features=[trap], memory=memory).columns


def test_a_trap_that_the_memory_rules_out_names_the_remedy(tmp_path):
    done = friendtj("assignment", tmp_path / "a5", "--traps", "spills-across-calls")
    assert (done.returncode, "needs --memory frames" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("\ntimeout =", "\ntimout =", "no key `timout`; did you mean `timeout`?"),
        ("[weights]", "[weight]", "no key `weight`; did you mean `weights`?"),
        ("\nspills =", "\nspils =", "`spils` is no feature and matches no case; did you mean"),
        ("\nspills = 2", "\n'Absent.java' = 2", "`Absent.java` is no feature"),
        ('["hidden/*"]', '["hiden/*"]', "`hiden/*`, which matches no case"),
        ("\ntimeout = 60", "\ntimeout = '60'", "`timeout` must be a number of seconds"),
        ("\ntimeout = 60", "\ntimeout = nan", "`timeout` must be a number of seconds"),
        ("\npenalty = 0.25", "\npenalty = 25", "`penalty` must be a share from 0 to 1"),
        ("free_slots = 0", "free_slots = true", "`free_slots` must be a whole number"),
        ('rule = "slots"', 'rule = "slot"', "`rule` cannot have `slot`, only: slots, counts"),
        ("traps = []", "traps = 'this'", "`traps` must be a list"),
        ('"sh run.sh"', '"sh \'run.sh"', "`command` cannot be split into words"),
        ('"sh run.sh"', '"javac Main.java && java Main"', "`command` has `&&`"),
        ('"sh build.sh"', '"a && b"', "`build` has `&&`"),
        ('package = "a5"', 'package = "a 5"', "`package` must be one Java name"),
        ('package = "a5"', "package = a5", "this is not TOML"),
    ],
)
def test_a_mistake_is_named_on_its_line(folder, old, new, words):
    path = folder / "assignment.toml"
    edit(path, old, new)
    error = refusal(load, str(path))
    assert words in error.message
    assert new.strip() in path.read_text().split("\n")[error.line - 1]


def test_a_key_added_at_the_end_is_not_taken_for_a_weight(folder):
    edit(folder / "assignment.toml", "\nspills = 2", "\nspills = 2\ntimeout = 3")
    assert "belongs above the heading [weights]" in refusal(load, str(folder)).message


def test_files_as_windows_saves_them(folder):
    before = load(str(folder))
    for path in [folder / "assignment.toml", *folder.rglob("*.java")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    after = load(str(folder))
    assert after.settings == before.settings
    assert [case.expected for case in after.cases] == [case.expected for case in before.cases]


def test_a_case_of_ones_own_gets_features_a_weight_and_counts(folder):
    (folder / "cases/Mine.java").write_text(EXAMPLE)
    edit(folder / "assignment.toml", "\nspills = 2", '\nspills = 2\n"Mine.java" = 2.5')
    assignment = load(str(folder))
    [mine] = assignment.columns["calls"]
    assert (mine.name, mine.topic, mine.weight, mine.is_hidden) == (
        "Mine.java",
        "mixed",
        2.5,
        False,
    )
    assert assignment.max_score == 12.5
    assert mine not in assignment.columns["spills"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (program("int a; a = b;"), "`b`"),
        (
            program("int a; a = 1; System.out.println(a);").removeprefix("/*2*/"),
            "number of registers",
        ),
        (program("int a; a = 1; System.out.println(a + a);"), "the course's grammar rejects this"),
        (program("int a; a = 1; a = 2; System.out.println(a);"), 'add "dead-definitions" to'),
    ],
)
def test_an_unfit_case_stops_the_run_before_anyone_is_marked(folder, tmp_path, text, words):
    (folder / "cases/Mine.java").write_text(text)
    done = friendtj("mark", tmp_path, "--assignment", folder, "-o", tmp_path / "results")
    assert (done.returncode, (tmp_path / "results").exists()) == (1, False)
    assert "Mine.java:" in done.err and words in done.err


def test_a_trap_can_be_allowed(folder):
    (folder / "cases/Mine.java").write_text(program("int a; a = 1; System.out.println(a + a);"))
    edit(folder / "assignment.toml", "traps = []", 'traps = ["wider-java"]')
    assert "wider-java" in load(str(folder)).columns


def test_a_wrong_expected_file_stops_the_run(folder):
    edit(folder / "expected/Spills1.java", "alloca(1)", "alloca(0)")
    assert "this expected file would earn nothing" in refusal(load, str(folder)).message


def test_hidden_cases_are_hidden_unless_the_file_says_otherwise(folder):
    (folder / "assignment.toml").write_text("")
    assert sum(case.is_hidden for case in load(str(folder)).cases) == 4
