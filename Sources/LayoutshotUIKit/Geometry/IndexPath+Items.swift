import Foundation

extension IndexPath {
    public init(item: Int, section: Int) { self.init(indexes: [section, item]) }
    public init(row: Int, section: Int) { self.init(item: row, section: section) }

    public var section: Int {
        get { first ?? 0 }
        set { self = count < 2 ? IndexPath(index: newValue) : IndexPath(item: item, section: newValue) }
    }

    /// 0 for a path of one index, as supplementary views may have.
    public var item: Int {
        get { count < 2 ? 0 : self[1] }
        set { self = IndexPath(item: newValue, section: section) }
    }

    public var row: Int {
        get { item }
        set { item = newValue }
    }
}

extension NSIndexPath {
    public convenience init(item: Int, section: Int) { self.init(indexes: [section, item], length: 2) }
    public convenience init(row: Int, section: Int) { self.init(item: row, section: section) }

    public var section: Int { length < 1 ? 0 : index(atPosition: 0) }
    public var item: Int { length < 2 ? 0 : index(atPosition: 1) }
    public var row: Int { item }
}
