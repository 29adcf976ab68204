#pragma once

#include "cli/command.h"

namespace assay::cli {

/// What `run` and `ask` share: a conversation in a project with the given files, and its steps as
/// JSON.
class ConversationCommand : public Command {
    Q_OBJECT

public:
    void declare(QCommandLineParser& parser) override;
    void start(const QCommandLineParser& parser) override;
    void interrupt() override;

protected:
    /// Checks the command's own arguments, before anything is made.
    virtual Result<> prepare(const QCommandLineParser& parser) = 0;
    virtual void whenReady(std::function<void()> proceed) { proceed(); }
    virtual Result<> act(Conversation& conversation) = 0;
    /// Called for a row of this command's own whenever it appears or changes, unless --json is set.
    virtual void follow(int row, const Item& item) = 0;
    /// Prints the result, given this command's own rows and, for each step of them, its JSON.
    virtual ExitStatus conclude(const QList<Item>& items, const QJsonArray& steps) = 0;
    Result<QJsonObject> stepJson(const Step& step);

    OpenProject& project() const { return *m_project; }
    /// The tables of this command's --data.
    const QList<Table>& imported() const { return m_imported; }

    bool m_asJson = false;
    bool m_continues = false;
    bool m_warmsKernel = true; ///< While the files are read.
    bool m_needsProfiles = false; ///< Claude's summary of a table is made from them.

private:
    Result<> open(const QCommandLineParser& parser);
    void actOnceImported();
    void begin();
    void printRowWarnings(const Step& step);
    void onFinished(const std::optional<Error>& error);
    void concludeUnstarted();
    Result<QString> saveChart(const QByteArray& png);

    OpenProject* m_project = nullptr;
    Conversation* m_conversation = nullptr;
    QList<Table> m_imported;
    QString m_outDir;
    qsizetype m_importsLeft = 0;
    qsizetype m_firstRow = 0;
    qint64 m_warnedRevisionId = 0;
    int m_chartNumber = 0;
};

} // namespace assay::cli
