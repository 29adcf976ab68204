#pragma once

#include "report/recipe/rerun.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace assay {

class Label;

/// The file for each of a recipe's tables, and for each column that does not fit, its stand-in.
class RecipeInputs : public QWidget {
    Q_OBJECT

public:
    explicit RecipeInputs(Rerun& rerun);

    /// Gives each file to the table whose name or kind it has. Returns those that fit none.
    QStringList offer(const QStringList& paths);
    void showMismatches(const QList<Mismatch>& mismatches);

signals:
    void chosen();

private:
    QString tableFor(const QString& path, const QStringList& free) const;
    void choose(const QString& table);
    void assign(const QString& table, const QString& path);
    QComboBox* makeStandIn(const Mismatch& mismatch);
    void refresh();

    Rerun& m_rerun;
    QHash<QString, Label*> m_files; ///< By table.
    QWidget* m_mapping = nullptr;
};

} // namespace assay
