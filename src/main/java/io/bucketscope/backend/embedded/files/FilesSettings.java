package io.bucketscope.backend.embedded.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;

/**
 * @param directory holds {@code <namespace>/<table>/}, with Parquet files at any depth below
 * @param settleTime how long changed files must stand still before the copy counts as complete
 */
@ConfigurationProperties(prefix = "bucketscope.files", ignoreUnknownFields = false)
record FilesSettings(
        @Nullable String directory, @DefaultValue("1s") Duration settleTime) {

    Path root() {
        String setting = "bucketscope.files.directory";
        if (directory == null || directory.isBlank()) {
            throw new InvalidConfigurationPropertyValueException(setting, directory, "The source 'files' needs it.");
        }
        // A shell does not expand the tilde in --setting=~/path.
        String expanded =
                directory.startsWith("~/") ? System.getProperty("user.home") + directory.substring(1) : directory;
        Path root = Path.of(expanded).toAbsolutePath().normalize();
        if (!Files.isDirectory(root)) {
            throw new InvalidConfigurationPropertyValueException(setting, directory, root + " is not a directory.");
        }
        return root;
    }
}
