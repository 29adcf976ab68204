#pragma once

#include "data/table.h"

#include <QHash>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace assay {

class OptionField;

/// A control for each option that applies to a source. Each shows the guess until it is overridden.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionsForm(QWidget* parent = nullptr);

    const ImportOptions& options() const { return m_options; }
    /// Sends no edited().
    void setOptions(const ImportOptions& options);
    /// Takes the options that apply, the guesses, the parts and the columns from a reading.
    void showReading(const Table& table);
    /// For a source that could not be read at all.
    void showKeys(const QStringList& keys);
    /// Turns the type control to this column.
    void showColumn(int column);
    void focusType();

signals:
    void edited();
    void columnChosen(int column);

private:
    void addField(const QString& key, const QString& title, OptionField* field);
    void addRow(const QString& title, QWidget* field, QWidget* control, const QString& name);
    void addTypeFields();
    void edit(const QString& key, const std::optional<QString>& value);
    void present();
    void presentType();
    QString typeKey() const;

    ImportOptions m_options;
    ImportOptions m_guesses; ///< The latest for each key, from when it was not overridden.
    QStringList m_keys;
    QFormLayout* m_form;
    QHash<QString, OptionField*> m_fields;
    QComboBox* m_column;
    OptionField* m_type;
    QCheckBox* m_allText;
};

} // namespace assay
