package io.bucketscope.lens;

import io.bucketscope.standin.AwsStandIn;
import io.bucketscope.standin.FakeAccount;
import io.bucketscope.standin.FakeLens;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.standin.Trino;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

class LensOnTrinoIT extends LensAnswers {

    @Override
    RunningService serve(Path tables) {
        Trino trino = Trino.running();
        trino.load(tables.resolve(NAMESPACE), null);
        FakeAccount aws = AwsStandIn.shared().reset(Clock.systemUTC());
        aws.athena().runOn(trino);
        aws.lens()
                .add(
                        ID,
                        AwsStandIn.REGION,
                        FakeLens.ADVANCED
                                + FakeLens.EXPORT
                                + FakeLens.EXPORT.replace("DataExport", "ExpandedPrefixesDataExport"));
        aws.glue()
                .namespaces
                .put(NAMESPACE, List.of(tables.resolve(NAMESPACE).toFile().list()));
        return AwsStandIn.shared().startService(FakeWorkgroup.ENCRYPTED);
    }
}
