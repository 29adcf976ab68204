#pragma once

#include "data/table.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace assay {

/// A project's privacy settings as they are stored. Each table names its own hidden columns.
struct PrivacySettings {
    bool schemaOnly = false;
    /// Rises whenever the settings are tightened. What was made in an earlier era may hold values
    /// that are private now.
    int era = 0;
    /// The era that the latest hiding began. No kernel gets a variable or a file from before it.
    int hidingEra = 0;
    /// Those that the user has agreed to mount since then.
    QStringList allowedFolders;
    /// What removed tables hid, by table name, for when they are added again.
    QMap<QString, QStringList> hiddenInRemoved;
    /// The same for when their source comes back under any name. They hold no values.
    QList<Table> removedTables;

    QJsonObject toJson() const;
    static PrivacySettings fromJson(const QJsonObject& json);
    bool operator==(const PrivacySettings&) const = default;
};

} // namespace assay
