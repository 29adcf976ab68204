#include "agent_suite.h"
#include "store/audit_chain.h"
#include "store/package_library.h"
#include "support/package_index.h"

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class InstallsTest : public AgentSuite {
    Q_OBJECT

    static QJsonObject wants(const QJsonValue& packages)
    {
        return script::reply({script::toolUse(u"install_packages"_s, {{u"packages"_s, packages}})});
    }
    static QJsonObject wants(const char* name)
    {
        return wants(QJsonArray{QString::fromLatin1(name)});
    }
    Install install() const { return itemsOf(Item::Kind::Install).last().install; }

    [[nodiscard]] bool askUntilApproval(const Replies& replies)
    {
        m_server.enqueue(replies);
        return m_chat->ask(u"Go."_s) && eventually([this] {
            return m_chat->activity().kind == Activity::Kind::AwaitingApproval || !m_chat->isBusy();
        }) && m_chat->isBusy();
    }
    QString decide(bool approved)
    {
        m_chat->decideStep(approved);
        return outcomeOf({});
    }
    /// These fields of each entry of a kind, one entry to a line.
    QString audited(const QString& kind, const QStringList& fields) const
    {
        QStringList lines;
        for (const AuditEntry& entry : must(AuditChain::read(m_project->project().dir())).entries) {
            const QJsonObject json = entry.json();
            QStringList values;
            for (const QString& field : fields)
                values += json[u"data"][field].isArray()
                    ? json[u"data"][field].toVariant().toStringList()
                    : QStringList{json[u"data"][field].toVariant().toString()};
            if (json[u"kind"] == kind)
                lines.append(values.join(u' ').trimmed());
        }
        return lines.join(u'\n');
    }
    QString auditedInstalls() const
    {
        return audited(u"install"_s, {u"by"_s, u"status"_s, u"installed"_s});
    }

private slots:
    void anApprovedWheelImportsAtOnceAndIsReadOnly()
    {
        PackageIndex index;
        begin(Sandbox::Real);
        QCOMPARE(run(u"before = 'kept'; import greeter"_s), u"ModuleNotFoundError");
        QVERIFY(askUntilApproval(
            {wants("Greeter"), script::python(u"import greeter; print(greeter.GREETING, before)"_s),
                script::answer(u"Done."_s)}));
        QCOMPARE(install().names, QStringList{u"greeter"_s});
        QCOMPARE(index.asked(), QString());

        QCOMPARE(decide(true), u"done");
        VERIFY_HAS(told(), u"hello from 2.0 kept"_s);
        QCOMPARE(std::ranges::count(m_activities, Activity::Kind::Replaying, &Activity::kind), 0);
        QCOMPARE(install().summary(), u"Installed: greeter==2.0, word-list==0.3.");
        QCOMPARE(auditedInstalls(), u"claude installed greeter==2.0 word-list==0.3");
        QCOMPARE(audited(u"connection"_s, {u"from"_s, u"port"_s, u"allowed"_s}),
            u"fetcher %1 true"_s.arg(index.port()));
        QCOMPARE(run(u"open(greeter.__file__).close()"_s), QString());
        QVERIFY(run(u"open(greeter.__file__, 'a')"_s).endsWith(u"Error"));

        // The step whose import failed is replayed only as far as it got.
        m_chat->kernel().retire();
        QCOMPARE(run(u"print(before)"_s), u"kept");
        QCOMPARE(itemsOf(Item::Kind::Notice).size(), 0);

        // What is there needs no approval.
        QCOMPARE(ask(u"Again."_s,
                     {wants(QJsonArray{u"greeter"_s, u"numpy"_s}), script::answer(u"Fine."_s)}),
            u"done");
        VERIFY_HAS(told(), u"Already installed: greeter==2.0, numpy=="_s);
    }

    void nothingIsFetchedWithoutApproval()
    {
        PackageIndex index;
        begin(Sandbox::Real);
        QVERIFY(askUntilApproval({wants("lone"), script::answer(u"Very well."_s)}));
        QCOMPARE(decide(false), u"done");
        VERIFY_HAS(told(), u"The user declined"_s);

        QVERIFY(askUntilApproval({wants("lone")}));
        m_chat->stop();
        QCOMPARE(decide(true), u"cancelled");
        QCOMPARE(install().state, Install::State::NotRun);

        for (const QJsonValue& bad :
            {QJsonValue(u"lone"_s), QJsonValue(QJsonArray{u"lone"_s, u"-r x"_s})}) {
            QCOMPARE(ask(u"Go."_s, {wants(bad), script::answer(u"Oh."_s)}), u"done");
            VERIFY_HAS(told(), u"`packages` must list"_s);
        }
        m_services->settings.setAllowInstallRequests(false);
        QCOMPARE(ask(u"Go."_s, {wants("lone"), script::answer(u"Oh."_s)}), u"done");
        VERIFY_HAS(told(), u"turned off"_s);
        m_services->settings.setAllowInstallRequests(true);
        QVERIFY(m_chat->setProfile(*Profile::named(u"restricted"_s)));
        QCOMPARE(ask(u"Go."_s, {wants("lone"), script::answer(u"Oh."_s)}), u"done");
        VERIFY_HAS(told(), u"Restricted profile never installs"_s);

        QCOMPARE(index.asked(), QString());
        QCOMPARE(auditedInstalls(), u"claude declined\nclaude refused\nclaude refused");
    }

    void stopEndsADownloadAndKeepsNothing()
    {
        PackageIndex index;
        begin(Sandbox::Real);
        QVERIFY(askUntilApproval({wants(QJsonArray{u"lone"_s, u"stalls"_s})}));
        m_chat->decideStep(true);
        QVERIFY(eventually([&] { return index.asked().contains(u"/files/stalls"); }));
        QVERIFY(eventually([&] { return m_project->packages().progress().name == u"stalls"; }));
        m_chat->stop();
        QCOMPARE(outcomeOf({}), u"cancelled");
        QCOMPARE(entriesOf(m_project->packages().dir()), QStringList());
        QCOMPARE(auditedInstalls(), u"claude cancelled");
        VERIFY_HAS(nextBriefing(), u"The user cancelled it."_s);
    }

    void anInstallThatTheProjectOutlivesIsAudited()
    {
        PackageIndex index;
        begin(Sandbox::Real);
        QVERIFY(m_project->packages().install(
            {{u"stalls"_s}}, Profile::standard(), this, [](const Result<QStringList>&) {}));
        reopen();
        QCOMPARE(auditedInstalls(), u"user cancelled");
    }

    void theUserSeesADeniedHostAndClaudeDoesNot()
    {
        PackageIndex index;
        begin(Sandbox::Real);
        QVERIFY(askUntilApproval({wants("elsewhere"), script::answer(u"Oh."_s)}));
        QCOMPARE(decide(true), u"done");
        VERIFY_HAS(install().message, u"127.0.0.1:%1 was blocked"_s.arg(index.otherPort()));
        VERIFY_LACKS(told(), u"127.0.0.1"_s);
        VERIFY_HAS(audited(u"connection"_s, {u"port"_s, u"reason"_s}),
            u"%1 not_listed"_s.arg(index.otherPort()));
        QCOMPARE(index.connectionsToOther(), 0);
    }

#ifdef Q_OS_LINUX
    void withoutBubblewrapNothingIsInstalled()
    {
        PackageIndex index;
        Runtime runtime = must(Runtime::locate());
        runtime.bubblewrap.clear();
        beginWith(runtime);
        std::optional<Result<QStringList>> outcome;
        QVERIFY(m_project->packages().install({{u"lone"_s}}, Profile::standard(), this,
            [&](const Result<QStringList>& added) { outcome = added; }));
        QVERIFY(eventually([&] { return outcome.has_value(); }));
        VERIFY_HAS(errorText(*outcome), u"bubblewrap"_s);
        QCOMPARE(index.asked(), QString());
    }
#endif

    void aCustomProfileReachesOnlyItsDomains()
    {
        PackageIndex index;
        begin(Sandbox::Real);
        const QString get
            = u"import urllib.request as r; print(r.urlopen('http://127.0.0.1:%1/simple/lone/').status)"_s;
        Profile custom = Profile::custom();
        custom.domains = {u"127.0.0.1:%1"_s.arg(index.port())};
        m_services->settings.setCustomProfile(custom.toJson());
        QVERIFY(m_chat->setProfile(custom));
        QCOMPARE(run(get.arg(index.port())), u"200");
        QCOMPARE(run(get.arg(index.otherPort())), u"HTTPError");
        QCOMPARE(itemsOf(Item::Kind::Notice).value(0).text,
            u"A connection to 127.0.0.1:%1 was blocked, because it is not on the allowed list."_s
                .arg(index.otherPort()));
        QCOMPARE(audited(u"connection"_s, {u"from"_s, u"port"_s, u"allowed"_s}),
            u"kernel %1 true\nkernel %2 false"_s.arg(index.port()).arg(index.otherPort()));

        const QString asked = index.asked();
        m_chat->kernel().retire();
        QCOMPARE(run(u"1"_s), u"1");
        VERIFY_HAS(itemsOf(Item::Kind::Notice).value(1).text, u"never repeats a request"_s);
        custom.domains.clear();
        m_services->settings.setCustomProfile(custom.toJson());
        QCOMPARE(run(get.arg(index.port())), u"URLError");
        VERIFY_HAS(step(3).record.result.message, u"tried to reach the network"_s);
        QCOMPARE(index.asked(), asked);
        QCOMPARE(index.connectionsToOther(), 0);
    }
};

ASSAY_SUITE(InstallsTest)
#include "tst_installs.moc"
