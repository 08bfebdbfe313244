"""Makes the pictures of docs/console.md, from invented customers: `PYTHONPATH=tests python -m console.pictures`."""

from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from cards import card_photo
from console.staffroom import ADDRESS, CHROMIUM_FLAGS, Tab, hire, serving
from PIL import Image
from playwright.sync_api import sync_playwright

from ghinho import Agent, Attachment

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "ghinho/sample"
STAFF, PERSON = "Sample Staff", "cho tôi gặp nhân viên"
DETAILS = ("30 triệu", "50 triệu", "12 tháng", "bỏ qua", "Lê Văn Ví Dụ", "0912000888", "Đỗ Thị Ví Dụ", "0912000999")


def write(agent, channel, number, *messages):
    """Gives the thread's id."""
    thread = f"{channel}:{number}"
    for each in messages:
        text, files = ("", [each]) if isinstance(each, Attachment) else (each, [])
        agent.send(thread, text, customer_id=f"sample-{number}", attachments=files)
    return thread


def apply(agent, channel, number, name, *then):
    photo = card_photo(name=name, number=f"07919000{number}", address=ADDRESS)
    begun = ("tôi muốn vay tiền", Attachment(photo, "cccd.jpg"), "đúng rồi", f"091200{number}")
    return write(agent, channel, number, *begun, *then)


def fill(agent):
    hire(agent, **{STAFF: "admin", "Sample Reviewer": "reviewer"})
    for path in (SAMPLE / "policies").iterdir():
        agent.add_document(path.name, path.read_bytes())
    returned = apply(agent, "zalo", 1001, "Nguyễn Thị Mẫu", *DETAILS, "đúng rồi")
    agent.review(returned, approve=False, reason="Số tiền vay quá cao", fields=["amount"], by="Sample Reviewer")
    write(agent, "zalo", 1001, "40 triệu", "đúng rồi")
    agent.review(apply(agent, "web", 1002, "Phạm Thị Thử", *DETAILS, "đúng rồi"), approve=True, by=STAFF)
    apply(agent, "telegram", 1003, "Hoàng Thị Giả", "30 triệu")
    write(agent, "web", 1004, "I want a loan", "skip", "Sam Sample")
    write(agent, "messenger", 1005, "Shop có gói quà sinh nhật không?")
    agent.reply(write(agent, "web", 1006, "Shop có chỗ đậu ô tô không?", PERSON), "Dạ có, ở cổng sau ạ.", by=STAFF)
    apply(agent, "zalo", 1007, "Trần Thị Mẫu", "Đổi trả trong bao nhiêu ngày?", PERSON)
    agent.reply("zalo:1007", "Dạ em nghe ạ. Chị cần em giúp gì ạ?", by=STAFF)
    write(agent, "zalo", 1007, "thu nhập của chị là 25 triệu, vay được bao nhiêu em?")
    agent._stores.db.execute("UPDATE threads SET channel = substr(id, 1, instr(id, ':') - 1)")  # none is connected


@contextmanager
def console(db):
    """Yields a browser, and the origin of a server on the sample shop."""
    with Agent(SAMPLE / "storefront.yaml", db=db) as agent, serving(agent) as origin, sync_playwright() as playwright:
        if not agent.threads():
            fill(agent)
        with playwright.chromium.launch(executable_path=which("chromium"), args=CHROMIUM_FLAGS) as browser:
            yield browser, origin


def save(page, name, width, height):
    page.set_viewport_size({"width": width, "height": height})
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize().save(ROOT / "docs/images" / name)


def main():
    with TemporaryDirectory() as folder, console(Path(folder) / "sample.db") as (browser, origin):
        tab = Tab(browser.new_page(locale="en-GB", viewport={"width": 1360, "height": 852}), origin)
        page = tab.sign_in(STAFF)
        tab.open(thread="zalo:1007")
        tab.button("Assign to me").click()
        page.locator(".toast").wait_for()
        page.locator(".toast").wait_for(state="detached")
        save(page, "console.png", 1360, 852)
        tab.open("case", id=1).locator("canvas").wait_for()
        save(page, "console-review.png", 1140, 846)
        tab.open("overview", days=7).locator(".bars").first.wait_for()
        save(page, "console-overview.png", 1140, 812)


if __name__ == "__main__":
    main()
