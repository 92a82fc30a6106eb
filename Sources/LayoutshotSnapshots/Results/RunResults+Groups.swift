extension RunResults {
    /// Snapshots that have one outcome for one reason.
    struct Group {
        let title: String
        let snapshots: [SnapshotResult]
    }

    /// The worst outcomes first, and of those the largest groups. Snapshots that passed are grouped by their scene.
    var groups: [Group] {
        snapshots.grouped { [$0.status.rawValue, $0.groupTitle] }.map { Group(title: $0[0].groupTitle, snapshots: $0) }
            .sorted { left, right in
                func rank(_ group: Group) -> (Int, Int) {
                    let status: SnapshotResult.Status = group.snapshots[0].status
                    return (status.rank, status.isFailure ? -group.snapshots.count : 0)
                }
                return rank(left) < rank(right)
            }
    }

    /// Such as "3 of 40 snapshots need a look".
    var headline: String {
        let failures: Int = snapshots.count(where: fails)
        let total: String = Naming.count(snapshots.count, "snapshot")
        return failures == 0
            ? "\(total), no failures"
            : "\(Naming.digits(failures)) of \(total) \(failures == 1 ? "needs" : "need") a look"
    }
}

extension SnapshotResult {
    /// The changes that the title of its group does not tell of.
    var otherCauses: [String] { (knownCauses ?? []).filter { cause?.hasSuffix($0) != true } }

    /// Results of version 1 have no cause, and go by their first message.
    fileprivate var groupTitle: String {
        if let cause { return cause }
        switch status {
        case .failed: return messages.first ?? scene
        case .error: return "these could not be checked"
        case .missing: return "these have no reference"
        case .added: return "these are new, and their references were written"
        case .obsolete: return "these references are no longer produced"
        case .recorded, .skipped, .passed: return scene
        }
    }
}
