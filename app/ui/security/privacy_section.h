#pragma once

#include "core/result.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;

namespace assay {

class Banner;
class Label;
class Privacy;
struct PrivacyPrompt;
struct Table;
class Workbench;

/// The Security tab's part on what Claude may see: schema-only mode, hidden columns, columns that
/// look private, and consent to the Custom profile's folders.
class PrivacySection : public QWidget {
    Q_OBJECT

public:
    explicit PrivacySection(Workbench& workbench, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Privacy* privacy() const;
    PrivacyPrompt promptBelow(QWidget* anchor);
    void followProject();
    void refresh();
    void listColumns();
    void addHiddenRows(const Table& table);
    void addHintRows(const Table& table);
    QWidget* addRow(const QString& name, const QString& detail, const QString& action,
        const QString& accessibleName, const std::function<void(QWidget*)>& act);
    void showFolders();
    QStringList customFolders() const;
    void report(const Result<>& outcome);
    void showProblem(const QString& text);

    Workbench& m_workbench;
    Label* m_summary;
    Banner* m_problem;
    QCheckBox* m_schemaOnly;
    QBoxLayout* m_rows;
    QCheckBox* m_folders;
    Label* m_foldersNote;
};

} // namespace assay
