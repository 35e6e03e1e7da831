package io.bucketscope.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.Semaphore;

/** A JSON array that is being filled with rows, each followed by a comma. Only a few may be large at a time. */
final class PageBuffer extends ByteArrayOutputStream {

    private static final int LARGE = 1 << 20;

    /** While it grows and is turned into text, a full page takes about three times its size. */
    private static final Semaphore LARGE_BUFFERS =
            new Semaphore((int) Math.max(1, Runtime.getRuntime().maxMemory() / (120 << 20)));

    private boolean large;

    PageBuffer() {
        write('[');
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        if (!large && count + length > LARGE) {
            LARGE_BUFFERS.acquireUninterruptibly();
            large = true;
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
