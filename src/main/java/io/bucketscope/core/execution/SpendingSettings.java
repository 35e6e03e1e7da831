package io.bucketscope.core.execution;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/** @param dailyScan what Athena may scan for one caller in a UTC day */
@ConfigurationProperties(prefix = "bucketscope.limits", ignoreUnknownFields = false)
public record SpendingSettings(
        @DefaultValue("10TB") DataSize dailyScan,
        @DefaultValue("300000") long requestsPerMinute) {}
