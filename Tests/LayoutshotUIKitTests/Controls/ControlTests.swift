import Layoutshot
import LayoutshotUIKit
import Testing

@MainActor
struct ControlTests {
    private typealias Picture = ViewPicture

    private final class Counter: UIView {
        var count = 0

        func add() { count += 1 }
    }

    @Test func sentActionsReachTargetsClosuresAndTheResponderChain() {
        let counter = Counter()
        let control = UIControl()
        let add = Selector(_named: "add", Counter.add)
        counter.addSubview(control)
        control.addTarget(counter, action: add, for: [.touchUpInside, .touchDown])
        control.addTarget(nil, action: add, for: .valueChanged)
        control.addAction(UIAction { _ in counter.count += 10 }, for: .touchUpInside)
        control.sendActions(for: .touchUpInside)
        control.sendActions(for: .valueChanged)
        #expect(counter.count == 12)
        control.removeTarget(counter, action: nil, for: .touchUpInside)
        control.sendActions(for: .touchUpInside)
        control.sendActions(for: .touchDown)
        #expect(counter.count == 23)
    }

    @Test func aSwitchKeepsItsSystemsSize() throws {
        let make: @MainActor () -> CGSize = { UISwitch().sized(100, 100).frame.size }
        #expect(try Picture.measure(of: make) == CGSize(width: 63, height: 28))
        #expect(try Picture.measure({ $0.os = .v18 }, of: make) == CGSize(width: 51, height: 31))
    }

    @Test func aSwitchThatIsOnHasItsThumbAtTheTrailingEnd() throws {
        let make: @MainActor () -> UIView = {
            let toggle = UISwitch()
            toggle.isOn = true
            toggle.thumbTintColor = .red
            return toggle
        }
        #expect(try Picture(view: make).box(of: Picture.red).midX == 42.5)
        #expect(try Picture({ $0.direction = .rightToLeft }, view: make).box(of: Picture.red).midX == 20.5)
    }

    @Test func progressFillsItsShareFromTheLeadingSide() throws {
        let make: @MainActor () -> UIView = {
            let bar = UIProgressView(progressViewStyle: .bar).sized(100, 50)
            bar.progress = 0.25
            bar.tintColor = .red
            return bar
        }
        expect(try Picture(view: make).box(of: Picture.red), 0, 0, 25, 2.5)
        expect(try Picture({ $0.direction = .rightToLeft }, view: make).box(of: Picture.red), 75, 0, 25, 2.5)
    }

    @Test func aSpinnerShowsOnlyWhileItTurns() {
        let spinner = UIActivityIndicatorView(style: .large)
        #expect(spinner.isHidden && spinner.frame.size == CGSize(width: 37, height: 37))
        spinner.startAnimating()
        #expect(!spinner.isHidden)
    }

    @Test func theCurrentDotIsKeptInRangeAndInView() throws {
        func current(of count: Int, page: Int) throws -> CGRect {
            try Picture {
                let dots = UIPageControl().sized(108, 26)
                dots.numberOfPages = count
                dots.currentPage = page
                dots.currentPageIndicatorTintColor = .red
                dots.hidesForSinglePage = true
                return dots
            }.box(of: Picture.red)
        }
        #expect(try [current(of: 3, page: 9).midX, current(of: 1_000_000, page: 500).midX] == [72, 54])
        #expect(try current(of: 1, page: 0) == .zero)
    }

    @Test func aSlidersThumbStaysOnItsTrack() throws {
        let centers = try [-5, 15, 99, Float.nan].map { value in
            try Picture {
                let slider = UISlider().sized(137, 30)
                slider.minimumValue = 10
                slider.maximumValue = 20
                slider.value = value
                slider.thumbTintColor = .red
                return slider
            }.box(of: Picture.red).midX
        }
        #expect(centers == [18.5, 68.5, 118.5, 18.5])
    }

    @Test func aStepperKeepsItsValueInRange() {
        let stepper = UIStepper()
        stepper.value = 500
        #expect(stepper.value == 100)
    }

    @Test func segmentsShareTheWidthAndTheSelectionFollowsEdits() throws {
        let picture = try Picture {
            let control = UISegmentedControl(items: ["One", "A longer one"])
            control.selectedSegmentIndex = 1
            control.insertSegment(withTitle: "New", at: 0, animated: false)
            control.selectedSegmentTintColor = .red
            return control.sized(180, 32)
        }
        #expect(picture.box(of: Picture.red).midX == 150)
        expectError("invalid-value", saying: "no segment 2") {
            try Picture {
                let control = UISegmentedControl(items: ["One"])
                control.setTitle("Three", forSegmentAt: 2)
                return control
            }
        }
    }
}
