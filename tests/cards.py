"""Photos of an invented ID card. Run as a script, it prints how many of them are read."""

import random
import time
from io import BytesIO

import numpy as np
import zxingcpp
from PIL import ExifTags, Image, ImageDraw, ImageFilter

NAME, NUMBER, BIRTH = "Nguyễn Thị Lan", "079190001234", "1990-01-15"
ADDRESS = "12 Lê Lợi, Bến Nghé, Quận 1, TP. Hồ Chí Minh"
CAMERA = "InventedCam"  # in the EXIF, with a position


def card_code(name=NAME, number=NUMBER, birth=BIRTH, address=ADDRESS):
    return f"{number}|025123456|{name}|{''.join(reversed(birth.split('-')))}|Nữ|{address}|10052021"


def card_photo(code=None, *, side=240, angle=4, blur=0.6, noise=3, quality=85, seed=0, **values) -> bytes:
    """A JPEG of about 1280 by 960 with EXIF. Its QR code is `side` pixels wide, and `code=""` leaves it out.

    `values` replace the `name`, `number`, `birth` or `address`.
    """
    code = card_code(**values) if code is None else code
    photo = Image.new("RGB", (2560, 1920), (96, 78, 60))  # drawn at twice the size, as a lens averages
    draw = ImageDraw.Draw(photo)
    draw.rounded_rectangle((300, 340, 2260, 1580), 60, (205, 226, 220))
    draw.rectangle((400, 800, 820, 1400), (150, 160, 175))
    for line, text in enumerate(("SPECIMEN - NOT A REAL CARD", "CAN CUOC CONG DAN", "So / No.", "Ho va ten")):
        draw.text((900, 1100 + 100 * line), text, (30, 40, 60), font_size=70)
    if code:
        symbol = zxingcpp.create_barcode(code.encode() if isinstance(code, str) else code, zxingcpp.QRCode)
        modules = Image.fromarray(np.array(symbol.to_image(add_quiet_zones=False)))
        ink = modules.resize((2 * side, 2 * side), Image.Resampling.NEAREST).point(lambda level: 255 - level)
        photo.paste((25, 30, 35), (2180 - 2 * side, 420), ink)
    photo = photo.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor=(96, 78, 60)).reduce(2)
    pixels = np.array(photo.filter(ImageFilter.GaussianBlur(blur)), np.float32)
    pixels *= np.linspace(0.8, 1.05, photo.width, dtype=np.float32)[None, :, None]  # light from one side
    pixels += np.random.default_rng(seed).standard_normal((photo.height, photo.width, 1), np.float32) * noise
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = CAMERA
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (10.0, 46.0, 37.0)}
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(data := BytesIO(), "JPEG", quality=quality, exif=exif)
    return data.getvalue()


def measure(each=10):
    from ghinho.attachments import cards, codes, photos

    draw = random.Random(2).uniform
    for side in (80, 110, 160, 240):
        read, wrong, started = 0, 0, time.process_time()
        for seed in range(each):
            before = time.process_time()
            photo = card_photo(side=side, angle=draw(0, 360), blur=draw(0.3, 1.4), quality=int(draw(50, 90)), seed=seed)
            started += time.process_time() - before
            card = next(filter(None, map(cards.card_in, codes.qr_codes(photos.decode(photo, "jpeg")))), None)
            is_right = card == {"name": NAME, "number": NUMBER, "birth": BIRTH, "address": ADDRESS}
            read, wrong = read + is_right, wrong + bool(card and not is_right)
        seconds = (time.process_time() - started) / each
        print(f"{side} px: {read} of {each} read, {wrong} misread, {seconds:.2f} s of CPU each")


if __name__ == "__main__":
    measure()
