#pragma once

#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace assay::test {

/// Runs the current test function again, inside a private bus with a keyring of its own, and only
/// there runs `body`.
inline void withPrivateKeyring(const QString& suite, const std::function<void()>& body)
{
    using namespace Qt::StringLiterals;
    if (qEnvironmentVariableIsSet("ASSAY_TEST_PRIVATE_KEYRING")) {
        qunsetenv("ASSAY_KEYCHAIN");
        return body();
    }
    for (const QString& program : {u"dbus-run-session"_s, u"gnome-keyring-daemon"_s}) {
        if (QStandardPaths::findExecutable(program).isEmpty())
            QSKIP("This needs dbus and gnome-keyring.");
    }
    const QTemporaryDir home;
    QProcess session;
    session.setEnvironment({u"PATH="_s + qEnvironmentVariable("PATH"), u"HOME="_s + home.path(),
        u"XDG_RUNTIME_DIR="_s + home.path(), u"ASSAY_TEST_PRIVATE_KEYRING=1"_s, u"LANG=C.UTF-8"_s,
        u"ASAN_OPTIONS=detect_leaks=0"_s});
    session.setProcessChannelMode(QProcess::MergedChannels);
    session.start(u"dbus-run-session"_s,
        {u"--"_s, u"sh"_s, u"-c"_s,
            u"printf password | gnome-keyring-daemon --foreground --unlock "
            "--components=secrets & keyring=$!; "
            "until dbus-send --session --print-reply --dest=org.freedesktop.DBus / "
            "org.freedesktop.DBus.ListNames | grep -q org.freedesktop.secrets; "
            "do kill -0 $keyring || exit 1; sleep 0.1; done; "
            "\"$0\" \"$@\"; status=$?; kill $keyring; exit $status"_s,
            QCoreApplication::applicationFilePath(), suite,
            QString::fromLatin1(QTest::currentTestFunction())});
    QVERIFY(session.waitForFinished(patienceMs));
    const QByteArray output = session.readAll();
    QVERIFY2(output.contains("Totals: 3 passed, 0 failed"), output.constData());
}

} // namespace assay::test
