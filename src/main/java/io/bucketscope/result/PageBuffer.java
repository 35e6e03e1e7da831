package io.bucketscope.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.concurrent.Semaphore;

/** A JSON array that is being filled with rows, each followed by a comma. Only a few may be large at a time. */
final class PageBuffer extends ByteArrayOutputStream {

    private static final int LARGE = 1 << 20;

    /** A full page, and the row that no longer fits it. */
    private static final int FULL = 10 << 20;

    /** While it is turned into text, a page takes twice its size. */
    private static final Semaphore LARGE_BUFFERS =
            new Semaphore((int) Math.max(1, Runtime.getRuntime().maxMemory() / (160 << 20)));

    private boolean large;

    PageBuffer() {
        write('[');
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        if (!large && count + length > LARGE) {
            LARGE_BUFFERS.acquireUninterruptibly();
            large = true;
            // Doubling would end at 16 MiB for a page of 8.
            buf = Arrays.copyOf(buf, FULL);
        }
        super.write(bytes, from, length);
    }

    /** The rows that were there when it had this size. */
    synchronized String arrayUpTo(int size) {
        if (size == 1) {
            return "[]";
        }
        buf[size - 1] = ']';
        return new String(buf, 0, size, UTF_8);
    }

    @Override
    public synchronized void close() {
        if (large) {
            LARGE_BUFFERS.release();
        }
    }
}
