package io.bucketscope.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.bucketscope.base.problem.ProblemType;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;

class ManualTest {

    @Test
    void listsEverySetting() throws IOException {
        List<String> settings = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("io.bucketscope").stream()
                        .filter(type -> type.isAnnotatedWith(ConfigurationProperties.class))
                        .map(JavaClass::reflect)
                        .flatMap(type -> settingsOf(
                                type,
                                type.getAnnotation(ConfigurationProperties.class)
                                        .prefix()))
                        .map(name -> "`" + name.substring("bucketscope.".length()))
                        .toList();

        assertThat(settings).contains("`security.oidc.grants[i].value");
        assertThat(Files.readString(Path.of("docs/configuration.md"))).contains(settings);
    }

    @Test
    void listsEveryProblemCode() throws IOException {
        assertThat(Files.readString(Path.of("docs/troubleshooting.md")))
                .contains(Stream.of(ProblemType.values())
                        .map(type -> "`" + type.code() + "`")
                        .toList());
    }

    private static Stream<String> settingsOf(Class<?> type, String prefix) {
        if (!type.isRecord()) {
            return Stream.of(prefix);
        }
        return Stream.of(type.getRecordComponents()).flatMap(component -> {
            String name = prefix + "." + DataObjectPropertyName.toDashedForm(component.getName());
            return component.getType() == List.class
                            && ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0]
                                    instanceof Class<?> element
                            && element.isRecord()
                    ? settingsOf(element, name + "[i]")
                    : settingsOf(component.getType(), name);
        });
    }
}
