#pragma once

#include "agent/open_project.h"
#include "store/store_support.h"
#include "support/scripted_claude.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

namespace assay::test {

/// What the agent's suites share: the scripted server, and a conversation in a project on disk.
/// After each case it checks that the server refused nothing unexpected, and that the log gives the
/// transcript that was on show.
class AgentSuite : public QObject {
    Q_OBJECT

protected:
    using Replies = QList<QJsonObject>;
    /// Without a sandbox no kernel warms up, which saves seconds where no step runs.
    enum class Sandbox { Real, Missing };

    void begin(Sandbox sandbox);
    void beginWith(const Result<Runtime>& runtime);
    void show(Conversation* conversation);
    void reopen();
    /// Begins with a copy of a project in fixtures/, and shows its latest conversation.
    void openCopyOf(const QString& name, Sandbox sandbox);
    QString copyDir() const { return m_dir->filePath(QStringLiteral("copy")); }
    static QString fixture(const QString& name);
    /// Writes NAME.csv and imports it, or refreshes the table of that name.
    void putTable(const QString& name, const QByteArray& csv);
    /// Makes the database refuse events of these kinds, as a full disk would.
    void refuseWrites(const QStringList& kinds);

    static bool eventually(const std::function<bool()>& condition);
    /// Waits for the action. Gives the error that refused or ended it, or else an empty text.
    QString complete(const Result<>& started);
    /// Like complete(), with the name of the turn's outcome in place of an empty text.
    QString outcomeOf(const Result<>& started);
    QString ask(const QString& question, const Replies& replies);
    /// Asks a question that needs no step, and gives the text that the request ended with.
    QString nextBriefing();
    /// A turn with one reply of calls. Gives what Claude was told of them, or else why it failed.
    QString useTools(const QList<QJsonObject>& calls);
    /// Starts such a turn, and waits until it needs a decision.
    bool reachApproval(const QList<QJsonObject>& calls);
    /// Runs the user's code, and gives what it showed or the name of its exception.
    QString run(const QString& code, const QString& language = QStringLiteral("python"));

    const QList<Item>& items() const { return m_chat->transcript().items(); }
    QList<Item> itemsOf(Item::Kind kind) const;
    Step step(qsizetype index) const { return itemsOf(Item::Kind::Step).value(index).step; }
    Action action(qsizetype index) const { return itemsOf(Item::Kind::Action).value(index).action; }
    TurnEnd lastEnd() const { return itemsOf(Item::Kind::TurnEnd).last().end; }
    QString outputOf(const Step& step) const;
    QString inWorkspace(const QString& name) const { return m_chat->workspaceDir() + u'/' + name; }
    /// The data of each entry of this kind in the audit log, which must be intact.
    QList<QJsonObject> audited(const QString& kind) const;
    /// A word for each row, such as "question step answer done", with * after a stale one.
    QString shape() const;

    /// The text of all that follows Claude's last reply in the latest request.
    QString told();
    /// Every block of this type in the latest request, within tool results too.
    QList<QJsonObject> sentBlocks(const QString& type);
    static QString textIn(const QJsonValue& content);

    ScriptedClaude m_server;
    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<Services> m_services;
    std::unique_ptr<OpenProject> m_project;
    Conversation* m_chat = nullptr;
    QList<Activity> m_activities;
    /// The refusals that a case provokes must all contain one of these.
    QStringList m_provoked;

private slots:
    void cleanup();

private:
    void checkInvariants();

    QList<std::optional<Error>> m_finishes;
    qsizetype m_finishesSeen = 0;
};

namespace script {

/// A call that needs no kernel.
QJsonObject lookUp(const QString& query = {});
QJsonObject python(const QString& code);
QJsonObject command(const QString& line, bool inBackground = false);
QJsonObject reading(const QString& path, const QString& workspace = QStringLiteral("temporary"));
QJsonObject writing(const QString& path, const QString& content,
    const QString& workspace = QStringLiteral("temporary"));

} // namespace script
} // namespace assay::test

/// Like QVERIFY(text.contains(part)), but shows the text.
#define VERIFY_HAS(text, part)                                                                     \
    do {                                                                                           \
        const auto searched = QString(text);                                                       \
        QVERIFY2(searched.contains(part), qPrintable(searched.left(3000)));                        \
    } while (false)

#define VERIFY_LACKS(text, part)                                                                   \
    do {                                                                                           \
        const auto searched = QString(text);                                                       \
        QVERIFY2(!searched.contains(part), qPrintable(searched.left(3000)));                       \
    } while (false)
