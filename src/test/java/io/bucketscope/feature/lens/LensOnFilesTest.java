package io.bucketscope.feature.lens;

import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import java.time.Clock;

class LensOnFilesTest extends LensAnswers {

    @Override
    RunningService serve(Path tables, Clock clock) {
        return RunningService.onFiles(clock, tables);
    }
}
