#include "core/key_file.h"
#include "core/key_store.h"
#include "support/private_keyring.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class KeyStoreTest : public QObject {
    Q_OBJECT
    using State = KeyStore::State;
    using Location = KeyStore::Location;

    template <typename Start> static Result<> outcomeOf(Start start)
    {
        QObject context;
        std::optional<Result<>> outcome;
        start(&context, [&](const Result<>& result) { outcome = result; });
        if (!QTest::qWaitFor([&] { return outcome.has_value(); }, test::patienceMs))
            return failure(u"No answer."_s);
        return *outcome;
    }

    static std::unique_ptr<KeyStore> loaded(const QTemporaryDir& home)
    {
        auto keys = std::make_unique<KeyStore>(Paths{home.path()});
        QSignalSpy done(keys.get(), &KeyStore::loaded);
        keys->load(test::patienceMs);
        done.wait(test::patienceMs);
        return keys;
    }

    static QByteArray fixture()
    {
        return key_file::read(test::sourceDir() + u"/tests/core/fixtures/key-v1.json"_s).value();
    }

    static void useTheKeychain()
    {
        const QTemporaryDir home;
        const QTemporaryDir otherHome;
        const auto keys = loaded(home);
        QVERIFY(keys->keychainUsable());
        QCOMPARE(keys->state(), State::Missing);
        QVERIFY(outcomeOf([&](auto... to) { keys->saveToKeychain(u"chained-key"_s, to...); }));
        QCOMPARE(loaded(home)->credential().secret, "chained-key");
        QCOMPARE(loaded(home)->location(), Location::Keychain);
        QCOMPARE(loaded(otherHome)->state(), State::Missing);
        QVERIFY(outcomeOf([&](auto... to) { keys->forget(to...); }));
        QCOMPARE(loaded(home)->state(), State::Missing);
    }

private slots:
    void checksPastedKeys()
    {
        QCOMPARE(parseKey(u"  a-key_1\r\n"_s).value().secret, "a-key_1");
        for (const QString& bad : {u" "_s, u"a\nb"_s, u"a b"_s, u"a…"_s, QString(9000, u'a')})
            QVERIFY(!parseKey(bad));
    }

    void takesTheKeyOutOfTheEnvironment()
    {
        const auto childSeesKey = [] {
            QProcess child;
            child.start(u"env"_s, QStringList());
            child.waitForFinished(test::patienceMs);
            return child.readAll().contains("canary-");
        };
        qputenv("ANTHROPIC_API_KEY", "canary-key");
        qputenv("ANTHROPIC_AUTH_TOKEN", "canary-token");
        QVERIFY(childSeesKey());
        takeKeyFromEnvironment();
        QVERIFY(!childSeesKey());
        const QTemporaryDir home;
        QCOMPARE(loaded(home)->location(), Location::Environment);
        QCOMPARE(loaded(home)->credential().secret, "canary-key");

        qputenv("ANTHROPIC_AUTH_TOKEN", "canary-token");
        takeKeyFromEnvironment();
        QVERIFY((environmentKey() == Credential{"canary-token", Credential::Kind::AuthToken}));
        takeKeyFromEnvironment();
        QCOMPARE(loaded(home)->state(), State::Missing);
    }

    void keepsTheKeyInAProtectedFile()
    {
        const QTemporaryDir home;
        const QString path = home.filePath(u"key.json"_s);
        auto keys = loaded(home);
        const auto save = [&](const QString& passphrase) {
            return outcomeOf([&](auto... to) { keys->saveToFile(u"my-key"_s, passphrase, to...); });
        };
        QVERIFY(!save(u"short"_s));
        QVERIFY(save(u"long enough"_s));
        QVERIFY(!key_file::read(path).value().contains("my-key"));
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        keys = loaded(home);
        QCOMPARE(keys->state(), State::Locked);
        QVERIFY(!outcomeOf([&](auto... to) { keys->unlock(u"not the one"_s, to...); }));
        QVERIFY(keys->credential().isEmpty());
        QVERIFY(outcomeOf([&](auto... to) { keys->unlock(u"long enough"_s, to...); }));
        QCOMPARE(keys->credential().secret, "my-key");
        QVERIFY(outcomeOf([&](auto... to) { keys->forget(to...); }));
        QVERIFY(!QFile::exists(path));
    }

    void forgettingWinsOverASlowSave()
    {
        const QTemporaryDir home;
        const auto keys = loaded(home);
        QVERIFY(!outcomeOf([&](auto... to) {
            keys->saveToFile(u"my-key"_s, u"long enough"_s, to...);
            keys->forget(this, [](const Result<>&) {});
        }));
        QCOMPARE(loaded(home)->state(), State::Missing);
    }

    void fallsBackToMemoryWithoutAKeychain()
    {
        const QTemporaryDir home;
        const auto keys = loaded(home);
        QVERIFY(!keys->keychainUsable());
        QVERIFY(!outcomeOf([&](auto... to) { keys->saveToKeychain(u"my-key"_s, to...); }));
        QVERIFY(outcomeOf([&](auto... to) { keys->saveToMemory(u"my-key"_s, to...); }));
        QCOMPARE(keys->location(), Location::Memory);
        QVERIFY(QDir(home.path()).isEmpty());
    }

    void opensVersion1HoweverAnAccentIsTyped()
    {
        for (const QString& passphrase : {u"caf\u00e9 au lait"_s, u"cafe\u0301 au lait"_s})
            QCOMPARE(key_file::open(fixture(), passphrase).value(), "fixture-key-version-1");
    }

    void refusesADamagedFile()
    {
        const auto errorWith = [](const QString& field, const QJsonValue& value) {
            QJsonObject json = QJsonDocument::fromJson(fixture()).object();
            json[field] = value;
            const auto opened = key_file::open(QJsonDocument(json).toJson(), u"café au lait"_s);
            return opened ? QString() : opened.error().message;
        };
        QCOMPARE(errorWith(u"p"_s, 1), QString());
        QVERIFY(errorWith(u"version"_s, 2).contains("newer"_L1));
        QVERIFY(errorWith(u"n"_s, 1 << 30).contains("damaged"_L1));
        QVERIFY(errorWith(u"tag"_s, u"AAAA"_s).contains("damaged"_L1));
        QVERIFY(errorWith(u"ciphertext"_s, u"AAAA"_s).contains("altered"_L1));
    }

    void usesARealKeychain() { test::withPrivateKeyring(u"key_store"_s, useTheKeychain); }
};

ASSAY_SUITE(KeyStoreTest)
#include "tst_key_store.moc"
