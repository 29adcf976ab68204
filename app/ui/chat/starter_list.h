#pragma once

#include "agent/services.h"
#include "agent/starters.h"
#include "ui/theme/tokens.h"

#include <QWidget>

class QVBoxLayout;

namespace assay {

/// The first steps for one table and, with a key, questions to ask about it.
class StarterList : public QWidget {
    Q_OBJECT

public:
    explicit StarterList(Services& services, QWidget* parent = nullptr);

    /// Shows those of the table named `wanted`, or else of the first.
    void setTables(const QList<Table>& tables, const QString& wanted);
    /// What lies behind it. Set it before the tables.
    void setBackdrop(Color backdrop) { m_backdrop = backdrop; }

signals:
    void stepChosen(const QString& title, const QString& code);
    void questionChosen(const QString& question);
    void tableChosen(const QString& name);

private:
    void rebuild();
    void addHeading(QVBoxLayout& column);
    QWidget* makeTile(const Starter& starter);
    void addQuestions(QVBoxLayout& column);
    void choose(const Starter& starter);

    Services& m_services;
    Color m_backdrop = Color::Background;
    QStringList m_names;
    std::optional<Table> m_table;
    QWidget* m_content = nullptr;
};

} // namespace assay
