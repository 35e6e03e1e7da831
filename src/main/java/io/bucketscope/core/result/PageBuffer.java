package io.bucketscope.core.result;

import io.bucketscope.base.runtime.HeapBudget;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;

/** Collects a page's rows, each followed by a comma. Only a few may be large at a time. */
final class PageBuffer extends OutputStream {

    private static final int LARGE = 1 << 20;

    private static final Semaphore LARGE_BUFFERS = new Semaphore(HeapBudget.PAGES_BEING_READ.fits(8 << 20));

    private final List<byte[]> pieces = new ArrayList<>();
    private int keptPieces;
    private int size;
    private boolean large;

    @Override
    public void write(byte[] bytes, int from, int length) {
        size += length;
        if (!large && size > LARGE) {
            LARGE_BUFFERS.acquireUninterruptibly();
            large = true;
        }
        pieces.add(Arrays.copyOfRange(bytes, from, from + length));
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    int size() {
        return size;
    }

    /** Makes all that has been written part of the page. */
    void keep() {
        keptPieces = pieces.size();
    }

    PageRows kept() {
        List<byte[]> kept = new ArrayList<>(pieces.subList(0, keptPieces));
        if (!kept.isEmpty()) {
            byte[] endsInComma = kept.remove(keptPieces - 1);
            kept.add(Arrays.copyOf(endsInComma, endsInComma.length - 1));
        }
        return new PageRows(kept);
    }

    @Override
    public void close() {
        if (large) {
            LARGE_BUFFERS.release();
        }
    }
}
