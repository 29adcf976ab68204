#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <memory>

namespace assay::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Gives the process its own ASSAY_HOME and an environment without a key or a real endpoint.
/// Call it before the application object exists.
void isolateEnvironment();

/// Runs the suite named by the first argument, or every suite. The rest goes to Qt Test.
int runSuites(QStringList arguments);

QString sourceDir();

/// A file of the optional reference material beside the checkout, or empty when it is absent.
QString sharedFile(const QString& relativePath);

/// How long a test waits for real processes. Generous, because speed is for benchmarks.
inline constexpr int patienceMs = 120'000;

} // namespace assay::test

/// Registers the Qt Test class of tst_NAME.cpp as the suite NAME.
#define ASSAY_SUITE(Class)                                                                         \
    [[maybe_unused]] static const bool registered##Class                                           \
        = assay::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
