#pragma once

#include "data/data_service.h"

namespace assay {

inline constexpr int maxSourceFiles = 500;

/// Where a table comes from.
struct Source {
    Origin origin = Origin::File;
    QString path; ///< Absolute. As Table::sourcePath.
    QStringList files; ///< As Table::sourceFiles.
    QString storedCopy; ///< Read in place of `path`, when it is set.

    /// One file, one folder, or several of either as one table.
    static Source at(const QStringList& paths);
    static Source of(const Table& table);

    bool isSet() const { return origin == Origin::Folder || origin == Origin::Files; }
    /// Whether it lies outside the project, where it may change.
    bool isExternal() const { return origin != Origin::Pasted && origin != Origin::Derived; }
    /// Never true of pasted text or a saved view: each is a source of its own.
    bool isSameAs(const Source& other) const;
    /// What its table is called, unless that name is taken.
    QString tableName() const;
    /// What messages call it.
    QString subject() const;
};

/// The sizes and times of some files, which tell cheaply that they have not changed.
struct SourceStamp {
    qint64 size = 0;
    QDateTime modified; ///< The latest.
    QString digest;

    bool operator==(const SourceStamp&) const = default;
};

struct SourceListing {
    QList<NamedFile> files; ///< In the order in which they are read.
    QStringList leftOut; ///< The names of a folder's files that are not tables.
    SourceStamp stamp;
};

/// Both look at the disk, so call them off the UI thread.
Result<SourceListing> listSource(const Source& source);
SourceStamp stampOf(const QList<NamedFile>& files);

} // namespace assay
