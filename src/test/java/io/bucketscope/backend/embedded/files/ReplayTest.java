package io.bucketscope.backend.embedded.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The two tables are copied at different times. */
class ReplayTest extends CopyScenario {

    private static final int DAY = 24 * 60;

    @Test
    void aJournalCopiedFirstBringsNothingBack() {
        write("journal/part.parquet", creations(0, 1000));
        write("inventory/part.parquet", objects(0, 600) + " union all " + objects(1001, 1002));

        assertThat(count()).isEqualTo(601);
    }

    @Test
    void norIfTheInventoryIsNewerOnlyByDeletes() {
        write("journal/part.parquet", creations(0, 1000));
        write("inventory/part.parquet", objects(400, 1000));

        assertThat(count()).isEqualTo(600);
    }

    @Test
    void norIfTheInventoryHasNoDates() {
        write("journal/part.parquet", creations(0, 1100));
        write("inventory/part.parquet", "select * exclude (last_modified_date) from (" + objects(400, 1000) + ")");

        assertThat(count()).isEqualTo(700);
    }

    @Test
    void aJournalCopiedSecondAddsWhatTheInventoryHadYetToTakeIn() {
        write("inventory/part.parquet", objects(0, 945) + " union all " + objects(999, 1000));
        write("journal/part.parquet", creations(0, 1100));

        assertThat(count()).isEqualTo(1100);
    }

    @Test
    void aBusyBucketsChangesThatAreInNeitherTableAreRefused() {
        write("inventory/part.parquet", objects(0, 2 * DAY));
        write("journal/part.parquet", creations(5 * DAY, 7 * DAY));

        ask("inventory/summary").isProblem(409, "window-not-covered", "freshness=inventory");
        assertThat(count("freshness", "inventory")).isEqualTo(2 * DAY);

        write("journal/earlier.parquet", creations(DAY, 5 * DAY));
        assertThat(count()).isEqualTo(7 * DAY);
    }

    @Test
    void soIsAGapThatAnUpdateOfAnUnknownObjectShows() {
        write("inventory/part.parquet", objects(0, 10));
        write("journal/part.parquet", """
                select * replace ('UPDATE_METADATA' as record_type, timestamp '2026-12-09' as record_timestamp)
                from (%s)""".formatted(creations(DAY, DAY + 1)));

        ask("inventory/summary").isProblem(409, "window-not-covered");
    }

    @Test
    void replicasWithOldDatesAreNoGap() {
        write("inventory/part.parquet", objects(0, 2 * DAY));
        write(
                "journal/part.parquet",
                "select * replace (record_timestamp + interval 20 day as record_timestamp) from ("
                        + creations(0, 2 * DAY + 100) + ")");

        assertThat(count()).isEqualTo(2 * DAY + 100);
    }

    @Test
    void aBucketThatFellQuietIsAnswered() {
        write("inventory/part.parquet", objects(0, 2 * DAY));
        write("journal/part.parquet", creations(20 * DAY, 20 * DAY + 100));

        assertThat(count()).isEqualTo(2 * DAY + 100);
    }

    @Test
    void soIsOneThatWokeUp() {
        write("inventory/part.parquet", objects(0, 100));
        write("journal/part.parquet", creations(20 * DAY, 22 * DAY));

        assertThat(count()).isEqualTo(2 * DAY + 100);
    }
}
