import Layoutshot
import LayoutshotUIKit
import Testing

private final class Shelf: UIViewController {
    var isEmpty = true

    override func updateContentUnavailableConfiguration(using state: UIContentUnavailableConfigurationState) {
        var empty = UIContentUnavailableConfiguration.empty()
        empty.image = UIImage(systemName: "star")
        empty.text = "No books"
        empty.secondaryText = "The books that you add will be shown here, with the newest first."
        empty.button.title = "Add"
        contentUnavailableConfiguration = isEmpty ? empty : nil
    }
}

@MainActor
struct ContentUnavailableTests {
    @Test func theColumnIsCentredUntilThereIsContent() throws {
        var column = CGRect.zero
        var parts: [CGRect] = []
        let picture = try ViewPicture {
            let shelf = Shelf()
            shelf.view.frame = CGRect(x: 0, y: 0, width: 300, height: 400)
            shelf.view.layoutIfNeeded()
            let stack = shelf.view.subviews.last?.subviews.last as? UIStackView
            column = stack?.frame ?? .zero
            parts = stack?.arrangedSubviews.map(\.frame) ?? []
            shelf.isEmpty = false
            shelf.setNeedsUpdateContentUnavailableConfiguration()
            shelf.view.layoutIfNeeded()
            #expect(shelf.view.subviews.isEmpty)
            return UIView()
        }
        try #require(parts.count == 4)
        #expect(abs(column.midY - 200) <= 0.5 && column.width == 236)
        #expect(zip(zip(parts, parts.dropFirst()), [15, 3, 15]).allSatisfy { abs($0.1.minY - $0.0.maxY - $1) <= 0.5 })
        #expect(parts[2].height > 30)
        #expect(picture.warnings.isEmpty)
    }

    @Test func aSearchQuotesItsText() {
        var state = UIContentUnavailableConfigurationState(traitCollection: .current)
        state.searchText = "owl"
        #expect(UIContentUnavailableConfiguration.search().updated(for: state).text == "No Results for “owl”")
    }
}
