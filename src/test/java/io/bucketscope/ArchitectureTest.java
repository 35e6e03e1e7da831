package io.bucketscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.bucketscope");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.bucketscope.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void featuresAndExecutionsKnowNoEngine() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(
                        "bucket",
                        "inventory",
                        "lens",
                        "freesql",
                        "journal",
                        "catalog",
                        "question",
                        "execution",
                        "result"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("athena", "embedded", "aws"))
                .check(SOURCE);
    }

    @Test
    void eachEnginesTypesStayInsideIt() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.bucketscope.embedded")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.duckdb..")
                .check(SOURCE);
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("athena", "aws"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("software.amazon.awssdk.services.athena..")
                .check(SOURCE);
    }

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "io.bucketscope." + name + "..").toArray(String[]::new);
    }
}
