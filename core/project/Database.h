#pragma once

#include <QSqlQuery>
#include <QVariantList>

#include <map>

namespace refrain {

/// A connection to one SQLite file, for the thread that made it. A failure is an Error that names the file.
class Database {
public:
    enum Access { Read, Write };
    Database(const QString& path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return path_; }
    /// Binds `values` to the statement's question marks. Step through any rows with next().
    QSqlQuery& run(const QString& sql, const QVariantList& values = {});
    bool next(QSqlQuery& query) const;
    QVariant scalar(const QString& sql);
    /// Abandons the open transaction, if SQLite has not already done so.
    void rollBack();
    [[noreturn]] void failAsDamaged() const;

private:
    [[noreturn]] void failWith(const QSqlError& error) const;

    QString path_;
    QString connection_;
    std::map<QString, QSqlQuery> prepared_;
};

} // namespace refrain
