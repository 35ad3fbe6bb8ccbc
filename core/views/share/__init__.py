"""What leaves the app for people who do not have it: pages, pictures and paper."""
