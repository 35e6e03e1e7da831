package io.bucketscope.backend.embedded.files;

import io.bucketscope.support.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Supplier;

/** An engine that runs one query at a time, so that files can be replaced while another waits. */
abstract class QueuedScenario extends CopyScenario {

    @Override
    String[] settings() {
        return new String[] {"bucketscope.embedded.max-active-queries=1", "bucketscope.files.settle-time=300ms"};
    }

    interface Change {
        void make() throws IOException;
    }

    /** Asks, makes the change while the query waits, and gives the execution as it ends. */
    Reply changedWhileWaiting(Supplier<Reply> asking, Change change) throws IOException {
        Reply blocker = owner.async().sql("bucket", bucket, "select sum(hash(i)) from range(10000000000000) t(i)");
        Reply waiting = asking.get().is(202);
        change.make();
        owner.delete(blocker.execution());
        return owner.waiting().get(waiting.execution());
    }

    /** Puts two files in the place of part-0, which is left with half of the rows. */
    void splitInventory(int objects) throws IOException {
        Files.delete(file("inventory/part-0.parquet"));
        write("inventory/part-0.parquet", objects(0, objects / 2));
        write("inventory/part-1.parquet", objects(objects / 2, objects));
    }
}
