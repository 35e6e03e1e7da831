package io.bucketscope.core.engine;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public record Column(@Schema(example = "objects") String name, ColumnType type) {

    /** Tells repeated names apart, which SQL allows and a JSON object does not. */
    public static List<Column> withUniqueNames(List<Column> columns) {
        Set<String> taken = new HashSet<>();
        List<Column> unique = new ArrayList<>();
        for (Column column : columns) {
            String name = column.name();
            for (int repeat = 1; !taken.add(name); repeat++) {
                name = column.name() + "_" + repeat;
            }
            unique.add(new Column(name, column.type()));
        }
        return unique;
    }
}
