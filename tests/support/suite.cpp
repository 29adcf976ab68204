#include "support/suite.h"

#include "core/language.h"

#include <QFileInfo>
#include <QLocale>
#include <QTemporaryDir>
#include <QTest>

#include <map>

using namespace Qt::StringLiterals;

namespace assay::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory)
{
    const QString name = QFileInfo(QString::fromUtf8(sourceFile)).baseName().remove(u"tst_"_s);
    return suites().emplace(name, std::move(factory)).second;
}

void isolateEnvironment()
{
    static const QTemporaryDir home;
    qputenv("ASSAY_HOME", QFile::encodeName(home.path()));
    qputenv("ASSAY_KEYCHAIN", "off");
    for (const char* name : {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_MODEL"})
        qunsetenv(name);
    // Not a URL that can be dialled: a test that forgets its scripted server reaches nothing.
    qputenv("ANTHROPIC_BASE_URL", "unset:");
    // Nor is this one, and pip reads nothing else of this machine's settings.
    qputenv("PIP_INDEX_URL", "unset:");
    qputenv("PIP_CONFIG_FILE", "/dev/null");
    for (const char* name : {"PIP_EXTRA_INDEX_URL", "PIP_NO_INDEX", "PIP_PROXY", "HTTP_PROXY",
             "HTTPS_PROXY", "http_proxy", "https_proxy"})
        qunsetenv(name);
    // English text and plain numbers on every machine, here and in the programs that tests start.
    qputenv("ASSAY_LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QLocale::setDefault(QLocale::c());
}

int runSuites(QStringList arguments)
{
    const bool named = arguments.size() > 1 && !arguments[1].startsWith(u'-');
    const QString wanted = named ? arguments.takeAt(1) : QString();
    if (named && !suites().contains(wanted)) {
        qCritical("There is no suite named %s.", qPrintable(wanted));
        return 2;
    }
    installUserLanguage();
    int failed = 0;
    for (const auto& [name, factory] : suites()) {
        if (!named || name == wanted)
            failed += QTest::qExec(factory().get(), arguments);
    }
    return failed == 0 ? 0 : 1;
}

QString sourceDir()
{
    return QString::fromUtf8(ASSAY_SOURCE_DIR);
}

QString sharedFile(const QString& relativePath)
{
    return QFileInfo(sourceDir() + u"/../shared/"_s + relativePath).canonicalFilePath();
}

} // namespace assay::test
