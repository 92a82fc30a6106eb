import Layoutshot
import LayoutshotUIKit
import Testing

extension Scene {
    /// A view of 300 x 400 at 2x, with no safe area unless one is given.
    static func small(_ counts: Int..., safeArea: Insets = .zero, layout: SceneLayout = .flow(FlowLayout())) -> Scene {
        Scene(
            device: Device(width: 300, height: 400, safeArea: safeArea), layout: layout,
            sections: counts.map { Section(items: Items(count: $0)) })
    }

    /// The rules of the warnings that laying it out gives.
    func warningRules() throws -> [String] { try frames().warnings.map(\.rule) }
}

extension Screen {
    func cell(_ item: Int, section: Int = 0) -> ScreenElement? { self[.cell(section: section, item: item)] }
}

func expect(
    _ frame: CGRect?, _ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    expect(frame?.parts, [x, y, width, height], sourceLocation: sourceLocation)
}

func expect(_ numbers: [CGFloat]?, _ wanted: [CGFloat], sourceLocation: SourceLocation = #_sourceLocation) {
    guard numbers?.count != wanted.count || zip(numbers ?? [], wanted).contains(where: { !(abs($0 - $1) < 1e-6) })
    else { return }
    Issue.record("\(numbers ?? []) is not \(wanted)", sourceLocation: sourceLocation)
}

func expect<Value: Equatable>(_ value: Value, equals wanted: Value, sourceLocation: SourceLocation = #_sourceLocation) {
    if value != wanted { Issue.record("\(value) is not \(wanted)", sourceLocation: sourceLocation) }
}

func expectError(
    _ rule: String, saying text: String = "", sourceLocation: SourceLocation = #_sourceLocation,
    _ work: () throws -> Any
) {
    do {
        _ = try work()
        Issue.record("nothing was thrown", sourceLocation: sourceLocation)
    } catch {
        let first: Diagnostic? = (error as? LayoutshotError)?.diagnostics.first
        guard first?.rule != rule || !(text.isEmpty || first?.message.contains(text) == true) else { return }
        Issue.record("\(first?.rule ?? ""): \(error)", sourceLocation: sourceLocation)
    }
}

/// Rows 100 high, whose attributes a test may change. It writes down what it is asked.
class RowsLayout: UICollectionViewLayout {
    var calls: [String] = []
    var invalidatesOnScroll: Bool = false
    var change: (UICollectionViewLayoutAttributes) -> Void = { _ in }

    private var count: Int { collectionView?.numberOfItems(inSection: 0) ?? 0 }

    override var collectionViewContentSize: CGSize { CGSize(width: 300, height: count * 100) }

    override func prepare() { calls.append("prepare") }
    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { invalidatesOnScroll }
    override func finalizeCollectionViewUpdates() { calls.append("finalize") }

    override func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {
        for item in updateItems {
            calls.append(
                "\(item.updateAction) \(item.indexPathBeforeUpdate?.item ?? -1) \(item.indexPathAfterUpdate?.item ?? -1)"
            )
        }
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        calls.append("elements \(Int(rect.minY))...\(Int(rect.maxY))")
        var all: [UICollectionViewLayoutAttributes] = []
        for item in 0..<count { all += [layoutAttributesForItem(at: IndexPath(item: item, section: 0))!] }
        return all
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = CGRect(x: 10, y: indexPath.item * 100, width: 200, height: 100)
        change(attributes)
        return attributes
    }

    static func changing(_ change: @escaping (UICollectionViewLayoutAttributes) -> Void) -> RowsLayout {
        let layout = RowsLayout()
        layout.change = change
        return layout
    }
}

extension UICollectionView {
    /// A view of 300 x 400 outside any scene, laid out once.
    static func small(_ layout: UICollectionViewLayout, counts: [Int]) -> UICollectionView {
        let view = UICollectionView(
            frame: CGRect(x: 0, y: 0, width: 300, height: 400), collectionViewLayout: layout)
        view.setItemCounts(counts)
        view.layoutIfNeeded()
        return view
    }
}
