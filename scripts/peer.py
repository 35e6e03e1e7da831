"""What users would do without Bucketscope: PyAthena on its defaults. The benchmark runs it against the same stand-in.

usage: peer.py ask THREADS SQL...    prints each query's id, the time its rows arrived, and its first row
       peer.py export SQL FILE       writes NDJSON by way of the Arrow cursor and pandas, and prints the same
"""
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pandas  # noqa: F401 (imported here so that the import is not timed)
from pyarrow import fs
from pyathena import connect
from pyathena.arrow.cursor import ArrowCursor

# Arrow has an S3 client of its own, which ignores this variable and would go to the real AWS.
fs.S3FileSystem = partial(fs.S3FileSystem, endpoint_override=os.environ["AWS_ENDPOINT_URL"])

OPTIONS = {"work_group": "encrypted", "catalog_name": "s3tablescatalog/aws-s3"}


def report(cursor, first_row) -> str:
    return f"{cursor.query_id} {round(time.time() * 1000)} {' '.join(map(str, first_row))}"


def ask(threads: str, *statements: str) -> None:
    connection = connect(**OPTIONS)

    def run(sql: str) -> str:
        cursor = connection.cursor().execute(sql)
        return report(cursor, cursor.fetchall()[0])

    with ThreadPoolExecutor(int(threads)) as pool:
        print(*pool.map(run, statements), sep="\n")


def export(sql: str, file: str) -> None:
    cursor = connect(cursor_class=ArrowCursor, **OPTIONS).cursor().execute(sql)
    frame = cursor.as_arrow().to_pandas()
    frame.to_json(file, orient="records", lines=True, date_format="iso")
    print(report(cursor, [len(frame)]))


if __name__ == "__main__":
    {"ask": ask, "export": export}[sys.argv[1]](*sys.argv[2:])
