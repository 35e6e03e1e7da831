package io.bucketscope.core.execution;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param maxEntries how many executions a replica remembers
 * @param maxSize the memory that their requests and SQL may take
 * @param maxDiskSize the disk space that the embedded engine's results may take together
 */
@ConfigurationProperties(prefix = "bucketscope.registry", ignoreUnknownFields = false)
record RegistrySettings(
        @DefaultValue("10000") int maxEntries,
        @DefaultValue("32MB") DataSize maxSize,
        @DefaultValue("8GB") DataSize maxDiskSize) {}
