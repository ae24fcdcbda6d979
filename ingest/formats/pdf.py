"""PDF, with page numbers. A scan or a file that needs a password is named as such."""

from __future__ import annotations

import io
import logging

from corpus.store.records import Document
from ingest.files import File
from ingest.source import UnreadableError

ORDER = 0
SUFFIXES = (".pdf",)
_OCR = "Run it through OCR, such as `ocrmypdf`, and ingest the result."


def recognises(file: File) -> bool:
    opening = file.data[:1024]
    return opening.startswith(b"%PDF-") or (file.suffix == ".pdf" and b"%PDF-" in opening)


def read(file: File) -> list[Document]:
    import pdfplumber
    from pdfminer.pdfdocument import PDFEncryptionError

    from ingest.pdf.layout import pdf_blocks
    from ingest.pdf.pages import Line, font_sizes, read_page

    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    pages, scanned, sizes = [], 0, font_sizes(())
    try:
        with pdfplumber.open(io.BytesIO(file.data)) as pdf:
            for page in pdf.pages:
                file.progress(f"Reading {file.name}", page.page_number, len(pdf.pages))
                pages.append(parts := read_page(page))
                only_margins = all(isinstance(part, Line) and part.in_margin for part in parts)
                scanned += only_margins and any(i["width"] > page.width / 2 for i in page.images)
                sizes += font_sizes(page.chars)
                page.close()
    except Exception as error:  # A damaged file surfaces as almost any type.
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
            raise UnreadableError(
                "It is an encrypted PDF. Save a copy without the password, with `qpdf --decrypt`."
            ) from None
        raise UnreadableError("It is a damaged or incomplete PDF. Download it again.") from error
    blocks = pdf_blocks(pages, max(sizes, key=sizes.__getitem__, default=0.0))
    documents = list(file.manual([(None, blocks)]))
    if not documents or scanned == len(pages):
        raise UnreadableError(f"It is a scanned PDF, with no text to read. {_OCR}")
    if scanned:
        file.warnings.append(f"{file.name}: {scanned} of {len(pages)} pages are scans. {_OCR}")
    return documents
