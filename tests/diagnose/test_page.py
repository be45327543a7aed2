"""The HTML page, as Chromium lays it out. The browser runs without any network."""

import html
import json
import os
import re
import subprocess

import pytest

from tests.support import needs
from tests.support.job_simulator import Job

ATTACK = """</script><img src=x onerror="document.title='owned'">"'><b id=injected>"""
# The page's policy forbids every script but its own, so the test drives it from a page around it.
DRIVER = """<iframe src="page.html" style="width: 1280px; height: 1000px; border: 0"></iframe><pre></pre>
<script>onload = () => {
  const page = frames[0].document, all = (query) => [...page.querySelectorAll(query)];
  const boxes = all(".map button").map((cell) => cell.getBoundingClientRect());
  const seen = {
    title: page.title,
    cells: boxes.length,
    places: new Set(boxes.map((box) => box.x + "," + box.y)).size,
    smallest: Math.min(...boxes.map((box) => box.width)),
    mapHeight: page.querySelector(".map").offsetHeight,
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    suspects: all(".map .suspect").map((cell) => cell.dataset.rank),
    chainEnd: all(".chain .step").pop().textContent,
    lanes: all(".lane").map((lane) => lane.lastElementChild.style.left),
    foreign: all("img, #injected, link, [src]").length,
  };
  page.querySelector(".map .suspect").click();
  seen.clicked = page.getElementById("panel").innerText;
  const find = page.getElementById("find");
  find.value = "1000";
  find.dispatchEvent(new Event("input"));
  seen.found = page.getElementById("panel-name").textContent;
  document.querySelector("pre").textContent = JSON.stringify(seen);
};</script>"""
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"
)


@pytest.mark.slow
def test_1024_ranks_fit_one_screen_and_log_text_stays_text(npuenv, tmp_path):
    needs.root()
    job = Job(1024, seed=5, new=False).start()
    job.others_time_out()
    job.log(job.culprit, job.failure, f"ErrCode=207001 {ATTACK}", module="RUNTIME")
    npuenv("diagnose", job.write(tmp_path / "logs"), "--html", "page.html", status=1)
    (tmp_path / "driver.html").write_text(DRIVER)
    browser = [needs.program("chromium"), *FLAGS.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    browser += ["--no-sandbox"] * (os.geteuid() == 0)
    done = subprocess.run(
        ["unshare", "--net", *browser, (tmp_path / "driver.html").as_uri()],
        capture_output=True,
        text=True,
        timeout=300,
    )
    seen = json.loads(html.unescape(re.search(r"<pre>(.+?)</pre>", done.stdout)[1]))
    name = "{worker} device-{device} (rank {rank})".format(**job.place(job.culprit))
    assert (seen["title"], seen["chainEnd"], seen["suspects"]) == (
        f"Root cause: {name}",
        name,
        [str(job.culprit)],
    )
    assert (seen["cells"], seen["places"], seen["overflow"], seen["foreign"]) == (1024, 1024, 0, 0)
    assert seen["smallest"] >= 16 and seen["mapHeight"] < 700
    assert [float(left.rstrip("%")) for left in seen["lanes"]] == [0, 100]
    assert ATTACK in seen["clicked"]
    assert seen["found"] == "worker-125 device-0 (rank 1000): gave up waiting"


@pytest.mark.parametrize("text", ["all is well\n", "Traceback (most recent call last):\nKeyError: <b>\n"])
def test_a_page_is_written_where_no_rank_is_known(npuenv, tmp_path, text):
    npuenv("diagnose", "--html", "out/page.html", stdin=text, status=int("Key" in text))
    page = (tmp_path / "out/page.html").read_text()
    assert ("KeyError: &lt;b&gt;" if "Key" in text else "<h1>No fault</h1>") in page
