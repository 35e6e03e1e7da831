package io.bucketscope;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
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
    void groupsImportOnlyWhatTheirPackageInfoAllows() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("feature")
                .definedBy(packages("feature"))
                .layer("admin")
                .definedBy(packages("admin"))
                .layer("http")
                .definedBy(packages("http"))
                .layer("core")
                .definedBy(packages("core"))
                .layer("backend.aws")
                .definedBy(packages("backend.aws"))
                .layer("backend")
                .definedBy(
                        resideInAnyPackage(packages("backend")).and(not(resideInAnyPackage(packages("backend.aws")))))
                .layer("base")
                .definedBy(packages("base"))
                .layer("application")
                .definedBy("io.bucketscope")
                .whereLayer("feature")
                .mayOnlyAccessLayers("http", "core", "base")
                .whereLayer("admin")
                .mayOnlyAccessLayers("http", "backend.aws", "core", "base")
                .whereLayer("http")
                .mayOnlyAccessLayers("core", "base")
                .whereLayer("backend.aws")
                .mayOnlyAccessLayers("backend", "core", "base")
                .whereLayer("backend")
                .mayOnlyAccessLayers("core", "base")
                .whereLayer("core")
                .mayOnlyAccessLayers("base")
                .whereLayer("base")
                .mayNotAccessAnyLayer()
                .ensureAllClassesAreContainedInArchitecture()
                .check(SOURCE);
    }

    @Test
    void librariesStayInTheGroupsThatNeedThem() {
        onlyIn(List.of("backend.embedded"), "java.sql..", "org.duckdb..");
        onlyIn(List.of("backend.aws", "admin"), "software.amazon..");
        onlyIn(List.of("backend.aws"), "software.amazon.awssdk.services.athena..");
        onlyIn(List.of("http", "feature", "admin"), "jakarta.servlet..", "org.springframework.web.servlet..");
    }

    private static void onlyIn(List<String> users, String... libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(users.toArray(String[]::new)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries)
                .check(SOURCE);
    }

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "io.bucketscope." + name + "..").toArray(String[]::new);
    }
}
