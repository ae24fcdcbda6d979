import subprocess
from urllib.parse import unquote

from typer.testing import CliRunner

from app import build_app
from evals.citations import Citation, LocalCopies, citations, names_in


def clone(folder, branch, path, text):
    (folder / path).parent.mkdir(parents=True)
    (folder / path).write_text(text)
    for command in (["init", "-b", branch], ["add", "."], ["commit", "-m", "Add"]):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", "-C", folder, *who, *command], check=True, capture_output=True)


def test_the_names_of_a_step():
    words = "With 9.9.9, run `tool --out_node {{tensor|my_name}} a.onnx` or `pip install x==1.2`."
    assert names_in(words) == ("--out_node", "x", "1.2")
    code = "my_net = load(kind='a')\nmy_net.setInput(ONE_TWO)"
    assert names_in("Use `atc`.", code) == ("atc", "load", "kind", "setInput", "ONE_TWO")
    shell = 'docker run -it --rm -v "$PWD":/data -w /data img tool --fast -o my_table\nmkdir -p out'
    assert names_in("Run this.", shell) == ("--fast", "-o")


def test_names_are_sought_whole_in_the_cited_file(tmp_path):
    clone(tmp_path / "maker+tool", "release/1", "doc/a b.md", "用--input\\_shape和 USE_GPU")
    copies, names = LocalCopies([tmp_path]), ("--input_shape", "--input", "-DUSE_GPU")

    def lacking(address):
        return copies.lacking(Citation("a step", f"https://github.com/maker/{address}", names))

    assert lacking("tool/blob/release/1/doc/a%20b.md#usage") == ["--input"]
    for uncopied in ("tool/blob/release/2/doc/a%20b.md", "other/blob/main/a.md", "tool/issues/1"):
        assert lacking(uncopied) is None


def test_the_command_fails_on_a_name_that_the_source_lacks(tmp_path):
    cited = next(each for each in citations() if each.names)
    repository, file = cited.url.removeprefix("https://github.com/").split("/blob/")
    revision, path = file.split("/", 1)
    arguments = ["citations", str(tmp_path), "--only", cited.place]
    before = CliRunner().invoke(build_app(), arguments)
    assert before.exit_code == 0 and f"no local copy of {cited.url}" in before.output
    clone(tmp_path / repository, revision, unquote(path), "Nothing of the kind.")
    after = CliRunner().invoke(build_app(), arguments)
    assert after.exit_code == 1 and f"{cited.names[-1]} not in {cited.url}" in after.output
