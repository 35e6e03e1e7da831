package io.bucketscope.admin.tablebucket.configuration;

import static io.bucketscope.admin.tablebucket.Samples.ESTATE;
import static io.bucketscope.admin.tablebucket.Samples.faultPaths;
import static io.bucketscope.admin.tablebucket.Samples.fieldIds;
import static io.bucketscope.admin.tablebucket.Samples.resource;
import static io.bucketscope.admin.tablebucket.Samples.template;
import static io.bucketscope.admin.tablebucket.Samples.withTables;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.Reply;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ValidationTest {

    private static final String TABLE = "tableBuckets.sales.namespaces.shop.tables.t.";

    @Test
    void everyFaultIsReportedAtOnceWithItsPathAndLine() {
        Reply reply = template("""
    roles:
      Wide:
        - arn: arn:aws:iam::111122223333:role/*
        - sso: true
    accessPolicies:
      P:
        ReadRoles: [Nobody]
        WriteRoles: [Wide]
    tableBuckets:
      Sales:
        accessPolicies: [Q]
        kmsKeyArn: alias/sales
        maintenance:
          compaction: {targetFileSizeMB: 63}
          snapshots: {minToKeep: 101, enabled: perhaps}
        namespaces:
          aws_logs:
            tables:
              t:
                columns:
                  a: {type: varchar}
                  b: {type: string}
                  b: {type: int}
                partitions:
                  a: {transform: bucket}
                  b: {transform: day}
                sortBy:
                  c: {direction: ASC}
    """);

        assertThat(faultPaths(reply))
                .map(path -> path.replace("tableBuckets.Sales.", "").replace("namespaces.aws_logs.tables.t.", ""))
                .containsExactlyInAnyOrder(
                        "roles.Wide[0].arn",
                        "roles.Wide[1]",
                        "accessPolicies.P.ReadRoles[0]",
                        "accessPolicies.P.WriteRoles",
                        "tableBuckets.Sales",
                        "accessPolicies[0]",
                        "kmsKeyArn",
                        "maintenance.compaction.targetFileSizeMB",
                        "maintenance.snapshots.minToKeep",
                        "maintenance.snapshots.enabled",
                        "namespaces.aws_logs",
                        "columns.a.type",
                        "columns.b",
                        "partitions.a.numBuckets",
                        "partitions.b.transform",
                        "sortBy.c",
                        "sortBy.c.nullOrder");
        assertThat(reply.text("/detail"))
                .contains(
                        "columns.b (line 23) is a duplicate key.",
                        "does not fit a column of type string",
                        "from 64 to 512");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
   bucket, numBuckets: 4 | int long decimal(9,2) date time timestamp timestamptz string uuid fixed[4] binary
   truncate, width: 4    | int long decimal(9,2) string binary
   year                  | date timestamp timestamptz
   month                 | date timestamp timestamptz
   day                   | date timestamp timestamptz
   hour                  | timestamp timestamptz
   """)
    void aTransformFitsTheTypesThatIcebergSays(String transform, String fitting) {
        for (String type :
                "boolean int long float double decimal(9,2) date time timestamp timestamptz string uuid fixed[4] binary"
                        .split(" ", -1)) {
            Reply reply = template(withTables(
                    "t: {columns: {c: {type: '%s'}}, partitions: {c: {transform: %s}}}".formatted(type, transform)));

            assertThat(reply.status())
                    .as(type)
                    .isEqualTo(List.of(fitting.split(" ", -1)).contains(type) ? 200 : 400);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
   columns: {}                                                              | columns
   columns: [a, b]                                                          | columns
   columns: {c: int}                                                        | columns.c
   columns: {c: }                                                           | columns.c.type
   columns: {c: {type: decimal}}                                            | columns.c.type
   columns: {c: {type: 'decimal(39,0)'}}                                    | columns.c.type
   columns: {c: {type: 'decimal(2,3)'}}                                     | columns.c.type
   columns: {c: {type: 'fixed[0]'}}                                         | columns.c.type
   columns: {c: {type: !Ref int}}                                           | columns.c.type
   columns: {c: {type: int}, C: {type: int}}                                | columns.C
   columns: {'${AWS::Region}': {type: int}}                                 | columns.${AWS::Region}
   columns: {c: {type: int}}, partitions: {c: {transform: identity, width: 2}}      | partitions.c.width
   columns: {c: {type: int}}, partitions: {c: {transform: bucket, numBuckets: 1.5}} | partitions.c.numBuckets
   columns: {c: {type: int}}, accessPolicies: P                             | accessPolicies
   """)
    void oneMistakeIsOneFault(String table, String path) {
        assertThat(faultPaths(template(withTables("t: {" + table + "}")))).containsExactly(TABLE + path);
    }

    @Test
    void aTableHasAtMost200Columns() {
        IntFunction<Reply> wide = count -> template(withTables(IntStream.range(0, count)
                .mapToObj(i -> "c" + i + ": {type: int}")
                .collect(joining(", ", "t: {columns: {", "}}"))));

        wide.apply(200).ok();
        wide.apply(201).isProblem(400, "invalid-body", "from 1 to 200");
    }

    @Test
    void aliasesCannotMultiplyTablesPastWhatAStackHolds() {
        String tables = IntStream.range(0, 300)
                .mapToObj(i -> "t" + i + ": {columns: {c: {type: int}}}")
                .collect(joining(", "));

        template(withTables(tables).replace("shop: {", "shop: &all {").replaceFirst("}}}}$", ", web: *all}}}}"))
                .isProblem(400, "invalid-body", "past 500 tables");
    }

    @Test
    void theWayAFileIsSavedMakesNoDifference() {
        String expected = template(ESTATE).ok().body();
        Object tree = new Yaml().load(ESTATE.replace(" on:", " 'on':"));
        String json = JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(tree);

        for (String variant : List.of(
                "\uFEFF" + ESTATE.replace("\n", "\r\n"),
                "---\n" + ESTATE + "...\n",
                ESTATE.replace("DESC", "desc").replace("type: long", "type: LONG"),
                json,
                json.replace("  ", "\t").replace("/", "\\/"),
                JsonMapper.shared().writeValueAsString(tree))) {
            assertThat(template(variant).ok().body()).isEqualTo(expected);
        }
    }

    @Test
    void columnsCanBeSharedByAnchorsAndMerges() {
        JsonNode template = template(
                        withTables(
                                "a: {columns: &common {id: {type: long}, no: {type: int}}}, b: {columns: {<<: *common, no: {type: string}, 007: {type: int}}}"))
                .ok()
                .json();

        assertThat(fieldIds(template, "sales.shop.b")).containsExactly("id=1", "no=2", "007=3");
        assertThat(resource(template, "S3Tables::Table", "sales.shop.b")
                        .get("Properties")
                        .findValuesAsString("Type"))
                .containsExactly("long", "string", "int");
    }

    @Test
    void aCapitalLetterInAColumnIsAWarning() {
        assertThat(template(withTables("t: {columns: {userId: {type: int}}}"))
                        .ok()
                        .text("/Metadata/Bucketscope/Warnings/0"))
                .contains("Athena will not show");
    }

    @Test
    void bodiesPastALimitAreRefused() {
        String laughs = IntStream.range(1, 10)
                .mapToObj(i -> "l%d: &l%1$d [%s]\n".formatted(i, ("*l" + (i - 1) + ",").repeat(9)))
                .collect(joining("", "l0: &l0 [x]\n", ""));

        for (String body : List.of(
                "#".repeat((1 << 20) + 1),
                "[".repeat(50_000),
                laughs,
                "a: &a [*a]",
                "a: &a {<<: *a}",
                "a: &a [x]\nb: [" + "*a,".repeat(1001) + "]")) {
            template(body).isProblem(413, "body-too-large", "1 MiB");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "just text",
                "[]",
                "a: [",
                "a: *missing",
                "a: 1\n---\nb: 2",
                "a: \0",
                "? [a]\n: b",
                "roles: !!javax.script.ScriptEngineManager []",
                "a: \"\\U99999999\""
            })
    void whatIsNoConfigurationIsAFault(String body) {
        template(body).isProblem(400, "invalid-body");
    }

    @Test
    void noDamageToAConfigurationIsAServerError() {
        Random random = new Random(6);
        List<String> debris = List.of(
                "",
                " ",
                "\n",
                ":",
                "- ",
                "[",
                "{",
                "}",
                "*x",
                "&x ",
                "~",
                "!",
                "'",
                "\"",
                "<<: ",
                "${x}",
                "é",
                "\t",
                "9999999999");
        for (int i = 0; i < 300; i++) {
            int at = random.nextInt(ESTATE.length() - 12);
            String damaged = ESTATE.substring(0, at)
                    + debris.get(random.nextInt(debris.size()))
                    + ESTATE.substring(at + random.nextInt(12));

            assertThat(template(damaged).status()).as(damaged).isIn(200, 400);
        }
    }
}
