import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv._base.masking import known_secrets, mask_bytes, mask_text, mask_variables
from npuenv.faults.collect.found import Found, Kind
from npuenv.faults.collect.scrubber import Scrubber
from npuenv.faults.collect.writer import FileWriter
from tests.support import needs

SCRUBBER = Scrubber(())
KEY_BODY = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj\n" * 3
KEY = f"-----BEGIN RSA PRIVATE KEY-----\n{KEY_BODY}short==\n-----END RSA PRIVATE KEY-----\n"
# Each <...> is a secret.
MASKED = [
    "export HF_TOKEN=<abc123> && run",
    "AWS_SECRET_ACCESS_KEY='<wJal r/K7>' x",
    "OBS_AK=<AKID0001> OBS_SK=<s3cr3t>",
    "ak=<AKID0001>, sk: <s3cr3t>",
    "PGPASSWORD=<p;a,s&s> psql",
    "MYSQL_PWD=<abcd> DB_PASS=<efgh> OPENAI_KEY=<ijkl> HF_TOKEN_2=<mnop>",
    "train.py --wandb-api-key <abcd> --lr 3 --password=<123456> --sk <efgh>",
    "['train.py', '--hf_token', '<abcd>', '--lr']",
    '{"accessKeyId": "<AB\\"CD>", "steps": 3}',
    '{\\"api_key\\": \\"<abcd>\\"}',
    "Namespace(token=b'<abcd>', lr=0.1)",
    "config: password[<ab cd>] rank[3]",
    "Secret Key: <abcd>",
    "_authToken=<abcd>",
    "Authorization: <Basic dXNlcjpwYXNz>",
    "header Bearer <abcdefgh.ijk>",
    "Set-Cookie: <a=b; c=d>",
    "GET /v1?access_token=<abcd>&page=2",
    "https://alice:<p@ss>@mirror.example/simple",
    "s3://AKID:<ab/cd+ef>@bucket/x",
    "https://<0123456789abcdef0123>@git.example/x.git",
    "https://mirror.example/t/<ab-0123456789-abcdef>/main",
    "https_proxy=alice:<pass>@proxy.example:3128",
    "https://obs.example/x?X-Amz-Signature=<0123456789abcdef01>&y=1",
    "sshpass -p <hunter2> ssh node1",
    "curl -s -u alice:<hunter2> mirror.example",
    "obsutil config -i=<AKID> -k=<SKEY> -e=obs.example",
    f"wandb login <{'a1' * 20}>",
    f"using <hf_{'aB3' * 11}> and <ghp_{'x' * 36}> and <sk-{'y' * 30}> and <AKIA{'Z' * 16}>",
    "got <eyJhbGciOiJI.eyJzdWIiOiIx.SflKxwRJ>",
    "密码 password：x PASSWORD=<密码123>",
]
UNTOUCHED = [
    "eos_token='</s>' pad_token=<pad> max_tokens=4096 tokenizer=llama token_id=50256",
    "TOKENIZERS_PARALLELISM=false HF_TOKEN_PATH=/home/a/token SSH_AUTH_SOCK=/tmp/agent",
    "time per_token: 12.5ms, tokens/s: 3000",
    "PWD=/home/alice OLDPWD=/tmp",
    "tiling_key=10000001 TILING_KEY=10000001 key: value fusion_pass: ConvBnFusion",
    "[token.cc:1204] secret.py:1234 task=allreduce mask: 255.255.0.0 disk=sda",
    "use_auth_token=True password=None --token --verbose token=$HF_TOKEN",
    "ssh://git@host.example/x http://node1:8080/a@b tcp://127.0.0.1:29500",
    "if token == other: pass",
]


def plain(marked):
    return marked.replace("<", "").replace(">", "")


def hidden(marked):
    return "***".join(part.rpartition(">")[2] for part in marked.split("<"))


@pytest.mark.parametrize("marked", MASKED)
def test_a_secret_goes_and_the_rest_stays(marked):
    assert mask_text(plain(marked)) == hidden(marked)
    assert SCRUBBER.text(f"before\n{plain(marked)}\nafter") == f"before\n{hidden(marked)}\nafter"
    assert mask_text(hidden(marked)) == hidden(marked)


@pytest.mark.parametrize("line", UNTOUCHED)
def test_what_only_looks_like_a_secret_stays(line):
    assert mask_text(line) == line


@pytest.mark.parametrize(
    "text", [KEY, KEY.partition("\n")[2].replace("short==\n", ""), KEY.partition("short")[0]]
)
def test_a_private_key_goes_even_when_an_end_was_cut_off(text):
    masked = SCRUBBER.text(f"first line\n{text}last line\n")
    assert "MIIE" not in masked and "short" not in masked
    assert masked.startswith("first line\n") and masked.endswith("last line\n")


def test_a_secret_variable_loses_its_whole_value():
    variables = {"DB_PASSWORD": "two words", "http_proxy": "http://a:b@proxy:1", "USE_TOKEN": "1", "A": "b"}
    expected = {"DB_PASSWORD": "***", "http_proxy": "http://a:***@proxy:1", "USE_TOKEN": "1", "A": "b"}
    assert mask_variables(variables) == expected


def test_known_values_go_where_they_stand_unnamed():
    variables = {"MY_TOKEN": "long.enough+", "PASSWORD": "short", "INDEX": "http://a:url-password@h"}
    known = known_secrets(variables, ["run --api-key from-the-command"])
    assert known == {b"long.enough+", b"url-password", b"from-the-command"}
    assert Scrubber(known).text("a long.enough+b short url-password") == "a ***b short ***"


WORDS = [
    "token",
    "TOKEN",
    "api",
    "key",
    "KEY",
    "PASS",
    "PAT",
    "sk",
    "pwd",
    "id",
    "secret",
    "auth",
    "A",
    "x1yz",
]
SIGNS = ["_", "-", "--", ".", " ", "=", ":", "'", '"', "[", "]", "\\", "://", "@", "/", "2", ",", "\t"]


@given(st.lists(st.sampled_from(WORDS + SIGNS), max_size=12).map("".join))
def test_the_fast_search_misses_no_line_that_the_rules_would_mask(line):
    assert SCRUBBER.text(f"{line}=value") == mask_text(f"{line}=value")


@given(st.binary(max_size=300))
def test_any_bytes_can_be_masked(data):
    masked, count = mask_bytes(data)
    assert count or masked == data


@pytest.mark.parametrize("step", [1, 7, 100, 5000])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_no_boundary_between_blocks_lets_a_secret_through(tmp_path, step, encoding):
    filler = "padding 行\n" * 500
    data = f"{filler}a password=hunter2 b\n{KEY}known-value".encode(encoding)
    found = Found(Kind.CONSOLE, "x", "x", len(data), 0, "x")
    writer = FileWriter(found, tmp_path, "x", str, Scrubber([b"known-value"]))
    for start in range(0, len(data), step):
        writer.write(data[start : start + step])
    writer.close()
    first, *_, last = KEY.splitlines()
    assert (
        tmp_path / "x"
    ).read_text() == f"{filler}a password=*** b\n{first}\n***\n***\n***\n***\n{last}\n***"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_colour_codes_do_not_hide_a_wide_logs_secret(tmp_path, encoding):
    line = "\x1b[32mINFO\x1b[0m password={}\n"
    data = line.format("hunter2").encode(encoding)
    writer = FileWriter(Found(Kind.CONSOLE, "x", "x", len(data), 0, "x"), tmp_path, "x", str, Scrubber([]))
    writer.write(data)
    writer.close()
    assert (tmp_path / "x").read_text() == line.format("***")


def test_real_fault_logs_come_through_unchanged():
    logs = [path for path in needs.samples("faultlogs").rglob("*") if path.is_file()]
    assert len(logs) > 100
    assert [path for path in logs if SCRUBBER.lines(path.read_bytes())[1]] == []
